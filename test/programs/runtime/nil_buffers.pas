{ The routines on raw memory fault on nil where a handler sees it, unless they have
  nothing to do. }
program nil_buffers;
{$mode objfpc}{$H+}
uses SysUtils;
var
  Empty: string;
  Numbers: array of LongInt;
  Buffer: array[0..63] of Byte;
  Step, Count: Integer;
begin
  for Count in [0, 8] do
    for Step := 1 to 7 do
      try
        case Step of
          1: Move(Buffer, Empty[1], Count);
          2: Move(Numbers[0], Buffer, Count);
          3: FillChar(Numbers[0], Count, 0);
          4: FillDWord(Numbers[0], Count, 0);
          5: Write(IndexByte(Numbers[0], Count, 1), ' ');
          6: Write(CompareByte(Numbers[0], Buffer, Count), ' ');
          7: InterlockedIncrement(Numbers[0]);
        end;
        WriteLn(Step, ' done');
      except
        on EAccessViolation do WriteLn(Step, ' caught');
      end;
end.
