{ An overflow that no handler can see still stops the program. }
program overflow_stops_loop;
{$mode objfpc}
var
  X: Double;
begin
  X := 10 + ParamCount;
  WriteLn('before');
  while X > 1 do
    X := X * X;
  WriteLn('after');
end.
