{ A variable behind nil faults when it is used, and a record result keeps no hidden reference. }
program nil_by_reference;
{$mode objfpc}
type
  TPair = record First, Second: Integer; end;
  TGuard = record Held: IUnknown; end;
  TNoisy = class(TInterfacedObject) destructor Destroy; override; end;
var
  Pair: ^TPair;
  Number: PInteger;

destructor TNoisy.Destroy; begin Write('released '); end;

procedure Bump(var Value: Integer); begin Inc(Value); end;
procedure Ignore(var Value: Integer); begin Write('ignored '); end;

function Guard: TGuard; begin Result.Held := TNoisy.Create; end;

procedure Scoped;
var Local: TGuard;
begin
  Local := Guard;
  Local.Held := nil;
  WriteLn('after');
end;

begin
  try Bump(Pair^.Second); except Write('field '); end;
  try Bump(Number^); except Write('whole '); end;
  Ignore(Number^);
  Move(Pair^.Second, Number^, 0);
  Scoped;
  ExitCode := 0;
end.
