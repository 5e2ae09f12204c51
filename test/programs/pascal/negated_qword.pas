{ The negative of a QWord is an Int64, with a range check on the way. }
program negated_qword;
{$mode objfpc}
uses SysUtils;
var
  Large: QWord;
begin
  Large := High(QWord) - QWord(ParamCount);
  WriteLn(-Large);
  {$R+}
  try
    WriteLn(-Large);
  except
    on ERangeError do WriteLn('out of range');
  end;
end.
