{ Integer operators at the edges of their types, where all four targets agree. }
program integer_arithmetic;
{$mode objfpc}
const
  Big = High(QWord) - 5;
  Mask = not $FF;
  Shifted = 1 shl 40;
var
  B: Byte = 200;
  S: ShortInt = -100;
  W: Word = 65000;
  I: LongInt = -7;
  C: Cardinal = 4000000000;
  L: Int64 = -5000000000;
  Q: QWord = Big;
  Count: Integer = 33;
begin
  WriteLn(B + B, ' ', B - W, ' ', S * S, ' ', B * S, ' ', -B, ' ', not B, ' ', not S);
  WriteLn(I div 2, ' ', I mod 2, ' ', -I mod -4, ' ', C div 3, ' ', C mod 7, ' ', C + I);
  WriteLn(C > I, ' ', I < C, ' ', Q > 5, ' ', Q = Big, ' ', L < I, ' ', B > S);
  WriteLn(I shr 1, ' ', I shl 30, ' ', C shl 1, ' ', C shr Count, ' ', L shr 60, ' ', B shl 4);
  WriteLn(I and B, ' ', I or B, ' ', C and I, ' ', W xor B, ' ', L and C, ' ', Q and 255);
  WriteLn(Q div 10, ' ', Q mod 10, ' ', Q + 1, ' ', L * 3, ' ', L div I);
  WriteLn(Big, ' ', Mask, ' ', Shifted, ' ', -7 div 2, ' ', -7 mod 2, ' ', $FFFFFFFF, ' ', Low(Int64));
  WriteLn(Byte(W), ' ', ShortInt(B), ' ', LongInt(C), ' ', Cardinal(I), ' ', Int64(Q), ' ', Word(S));
  WriteLn(SizeOf(B and B), SizeOf(B shl 1), SizeOf(not W), SizeOf(L + B), SizeOf(W or B));
  B := B + 100;
  I := C;
  WriteLn(B, ' ', I);
end.
