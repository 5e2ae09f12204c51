{ Loops at the ends of their types, and leaving them through handlers. }
program control_flow;
{$mode objfpc}{$H+}{$goto on}
type TSide = (North, East, South, West);

function Search(Limit: Integer): string;
var I: Integer;
begin
  Result := '';
  for I := 1 to 9 do
    try
      try
        if I = 2 then Continue;
        if I = 3 then raise TObject.Create;
        if I = Limit then Exit(Result + 'found');
        Result := Result + 'o';
      except
        Result := Result + 'x';
        if Limit < 0 then Break;
      end;
    finally
      Result := Result + '.';
    end;
end;

label 10;
var
  B: Byte;
  S: ShortInt;
  Side: TSide;
  Steps, N: Integer;
  Grid: array[0..1, 0..1] of Integer = ((1, 2), (3, 4));
  Word: string;
begin
  Steps := 0;
  for B := 250 to High(Byte) do Inc(Steps);
  for S := -126 downto Low(ShortInt) do Inc(Steps);
  for N := 1 to 0 do Inc(Steps, 100);
  WriteLn(Steps);
  for Side in TSide do Write(Side, ' ');
  for N in Grid do Write(N);
  for Word in ['one', 'two'] do Write(' ', Word);
  WriteLn;
  N := 0;
  repeat
    Inc(N);
    if Odd(N) then Continue;
    Write(N, ' ');
  until N >= 5;
10:
  while True do
  begin
    Dec(N);
    if N = 3 then goto 10;
    if N = 1 then Break;
    Write(N, ' ');
  end;
  WriteLn;
  WriteLn(Search(5), ' ', Search(-1));
end.
