{ Arithmetic and loops at the ends of their types, where LLVM's own are undefined. }
program IntegerEdges;
{$mode objfpc}
var
  Lowest: Int64 = Low(Int64);
  MinusOne: Int64 = -1;
  Count: LongInt = 33;
  One: LongWord = 1;
  B: Byte;
  S: ShortInt;
  Turns: LongInt;
begin
  WriteLn(Lowest mod MinusOne, ' ', (Lowest + 1) div MinusOne);
  WriteLn(LongWord(One shl Count));
  Turns := 0;
  for B := 0 to 255 do Inc(Turns);
  for S := 127 downto -128 do Inc(Turns);
  WriteLn(Turns);
  try
    WriteLn(Lowest div MinusOne);
  except
    WriteLn('faulted');
  end;
end.
