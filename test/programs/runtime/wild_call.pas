{ A call to an address that holds no code can be caught. }
program wild_call;
{$mode objfpc}
uses SysUtils;
var
  Attempt: Integer;
begin
  for Attempt := 1 to 2 do
    try
      try
        TProcedure(PtrUInt(4096 + ParamCount))();
      finally
        WriteLn('clean-up ', Attempt);
      end;
    except
      on E: Exception do WriteLn(E.ClassName);
    end;
end.
