{ A read through nil faults though nothing uses it, after the stores before it. }
program unused_nil_read;
{$mode objfpc}
type
  TBox = class
    Value: Integer;
    function Get: Integer;
  end;
var
  Box: TBox;
  Step: Integer;

function TBox.Get: Integer; begin Result := Value; end;
procedure Report; begin WriteLn('step ', Step); end;

begin
  ExitProc := @Report;
  if ParamCount > 5 then Box := TBox.Create;
  Step := 1;
  Box.Get;
  Step := 2;
end.
