{ Floats, Currency and Comp: mixing, constants and rounding. }
program real_arithmetic;
{$mode objfpc}
const
  Third = 1 / 3;
  Price: Currency = 19.9999;
var
  S: Single = 0.5;
  D: Double = 2.25;
  C, Total: Currency;
  I: Integer = 7;
  Whole: Int64;
begin
  WriteLn(S + D:0:3, ' ', S * I:0:3, ' ', I / 2:0:3, ' ', -D:0:3, ' ', Third:0:10);
  WriteLn(SizeOf(S * S), SizeOf(S * D), SizeOf(S * I), SizeOf(S * 0.5));
  WriteLn(S < D, ' ', D = 2.25, ' ', I > D, ' ', S <> 0.5);
  C := 1.5;
  Total := Price * 3 + C - 2;
  WriteLn(Total:0:4, ' ', Total / 4:0:4, ' ', C * C:0:4, ' ', C * D:0:4, ' ', C < Price, ' ', C = 1.5);
  D := Total;
  C := D / 8;
  Whole := PInt64(@C)^;
  WriteLn(D:0:4, ' ', C:0:4, ' ', Whole, ' ', -C:0:2);
end.
