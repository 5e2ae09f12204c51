{ Neither inlining nor an object on the stack makes a recursive frame large. }
program deep_recursion;
{$mode objfpc}
type
  TScratch = class
    Cells: array[0..29] of Int64;
  end;

procedure Report(N: Integer);
var Digits: ShortString;
begin
  Str(N, Digits);
  WriteLn(Digits);
end;

function Reporting(N: Integer): Integer;
begin
  if N = 0 then
  begin
    Report(N);
    Exit(0);
  end;
  Result := (Reporting(N - 1) xor N) * 3 and $FFFF;
end;

function Allocating(N: Integer): Integer;
var Scratch: TScratch;
begin
  if N = 0 then Exit(1);
  Scratch := TScratch.Create;
  Scratch.Cells[N mod 30] := N;
  Result := Allocating(N - 1);
  Inc(Result, Scratch.Cells[Result mod 30] and 7);
  Scratch.Free;
end;

begin
  WriteLn(Reporting(40000 + ParamCount));
  WriteLn(Allocating(40000 + ParamCount));
end.
