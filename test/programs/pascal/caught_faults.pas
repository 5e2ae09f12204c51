{ Run-time errors unwind to a handler even without SysUtils, at every level. }
program caught_faults;
{$mode objfpc}
type TCell = class Value: Integer; end;
var
  Zero, Sink: Integer;
  Nothing: TCell;
  Empty: array of Integer;
  Small: 1..5;

procedure Attempt(Which: Integer);
begin
  case Which of
    0: Sink := Nothing.Value;
    1: Sink := Empty[Zero];
    2: Sink := 1 mod Zero;
    3: {$R+} Small := Which + 9; {$R-}
    4: {$Q+} Sink := High(Int64) - Zero + Which; {$Q-}
    5: Sink := PtrUInt(@Nothing.Value) - PtrUInt(@Nothing.Value);
  end;
end;

var I: Integer;
begin
  Zero := ParamCount;
  for I := 0 to 5 do
    try
      Attempt(I);
      WriteLn(I, ' passes');
    except
      WriteLn(I, ' faults');
    end;
  ExitCode := 0;
end.
