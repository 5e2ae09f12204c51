{ The intrinsics on ordinals, sets, pointers and numbers, and their folding. }
program ordinals;
{$mode objfpc}
type
  TColour = (Red, Green, Blue);
  TLetters = set of 'a'..'z';
const
  Whole = Round(2.5) + Trunc(-3.9) + Abs(-4) + Sqr(3);
  Bits = Hi($1234) + Lo($1234) + Swap(Word($0100)) + RolByte($81) + SarLongint(-8, 2) + PopCnt(Byte(7));
  Root = Sqrt(16) + Int(2.7) + Frac(0.5) + Sin(0) + Cos(0) + Exp(0) + Ln(1) + ArcTan(0);
  Turn = 2 * Pi;
  IsOdd = Odd(3);
  Letter = Succ(Chr(Ord('a')));
var
  B: Byte = 255;
  I: LongInt = -5;
  C: Char = 'x';
  Flag: Boolean = False;
  Colour: TColour = Red;
  Letters: TLetters = [];
  Row: array[0..2] of LongInt = (1, 2, 3);
  P: ^LongInt;
  D: Double = -1.5;
  Calls: Integer = 0;

function Next: Integer;
begin
  Inc(Calls);
  Result := Calls;
end;

begin
  WriteLn(Whole, ' ', Bits, ' ', Root:0:1, ' ', Turn:0:4, ' ', IsOdd, ' ', Letter);
  Inc(B, 2);
  Dec(C);
  Inc(Flag);
  Inc(Colour, 2);
  Inc(Row[Next], 10);
  P := @Row[0];
  Inc(P, 2);
  Dec(P);
  WriteLn(B, C, Flag, Colour, P^, Calls);
  WriteLn(Pred(Colour), Succ(I), Ord(Colour), Ord(Flag), Chr(B + 64), Low(TColour), High(Letters));
  WriteLn(Abs(I), ' ', Sqr(I), ' ', Sqr(Next), ' ', Abs(D):0:1, ' ', Sqr(D):0:2, ' ', Sqrt(B + 8):0:0);
  WriteLn(SizeOf(Abs(B)), SizeOf(Sqr(D)), SizeOf(Ord(Colour)), SizeOf(Succ(B)), BitSizeOf(B));
  Include(Letters, C);
  Include(Letters, 'a');
  Exclude(Letters, 'w');
  for C in Letters do
    WriteLn(C);
  {$R+}
  WriteLn('checked');
  Colour := Succ(Colour);
end.
