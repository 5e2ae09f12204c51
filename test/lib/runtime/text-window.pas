{ Assigning to F^ leaves alone what was put before, also in a full buffer.
  RUN: clsc --run %s | FileCheck %s
  CHECK: damaged 0
}
{$mode iso}
program TextWindow(Output);
var
  F: Text;
  I, Damaged: Integer;
begin
  Rewrite(F);
  for I := 0 to 999 do
  begin
    F^ := Chr(Ord('a') + I mod 26);
    Put(F)
  end;
  Reset(F);
  Damaged := 0;
  for I := 0 to 999 do
  begin
    if F^ <> Chr(Ord('a') + I mod 26) then
      Damaged := Damaged + 1;
    Get(F)
  end;
  WriteLn('damaged ', Damaged:1)
end.
