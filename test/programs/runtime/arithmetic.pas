{ Rounding, bits, the elementary functions and the random sequence. }
program arithmetic;
{$mode objfpc}

const
  Samples: array[0..7] of Double = (0.5, 1.5, 2.5, -0.5, -2.5, -7.75, 1e15 + 0.5, 9e18);

var
  X: Double;
  W: Word;
  L: LongInt;
  Q: QWord;
  I: Integer;
  Parts: TDoubleRec;
begin
  for X in Samples do
    WriteLn(Round(X), ' ', Trunc(X), ' ', Int(X):0:1, ' ', Frac(X):0:2);
  X := 1.25;
  WriteLn(Sin(X):0:12, ' ', Cos(X):0:12, ' ', ArcTan(X):0:12, ' ', Exp(X):0:12, ' ', Ln(X):0:12);
  Parts.Value := -X;
  WriteLn(Parts.Sign, ' ', Parts.Exponent, ' ', HexStr(Parts.Mantissa, 13), ' ', Parts.SpecialType);

  W := $12F0;
  L := -1000;
  Q := $0123456789ABCDEF;
  WriteLn(Lo(W), ' ', Hi(W), ' ', Swap(W), ' ', Hi(L), ' ', Swap(L), ' ', Lo(Q), ' ', Odd(L));
  WriteLn(HexStr(SwapEndian(Q), 16), ' ', HexStr(RorQWord(Q, 4), 16), ' ', RolWord(W, 4), ' ', RorByte(Lo(W)));
  WriteLn(SarLongInt(L, 3), ' ', SarInt64(L, 1), ' ', PopCnt(Q), ' ', BsfWord(W), ' ', BsrWord(W), ' ', BsrDWord(W - W));

  RandSeed := 42;
  for I := 1 to 1000 do
    L := Random(1000000);
  WriteLn(L, ' ', Random(-50), ' ', Random(Int64(1) shl 40), ' ', Random:0:9);
  RandSeed := 42;
  WriteLn(Random(1000000));
end.
