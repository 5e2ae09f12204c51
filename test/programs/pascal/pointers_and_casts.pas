{ Pointer arithmetic, untyped parameters, and casts that keep a variable assignable. }
program pointers_and_casts;
{$mode objfpc}{$H+}
type
  TPair = packed record Low, High: Word; end;
  TBytes4 = array[0..3] of Byte;
  TLevel = (Off, Dim, Bright);

procedure SwapBytes(var A, B; Count: Integer);
var
  I: Integer;
  Held: Byte;
begin
  for I := 0 to Count - 1 do
  begin
    Held := PByte(@A)[I];
    PByte(@A)[I] := (PByte(@B) + I)^;
    PByte(@B)[I] := Held;
  end;
end;

var
  Numbers: array[0..4] of LongInt = (10, 20, 30, 40, 50);
  P, Q: PLongInt;
  Bits: LongWord;
  Ratio: Single = 1.0;
  Flag: LongBool;
  Letter: Char = 'a';
begin
  P := @Numbers[0];
  Q := P + 3;
  WriteLn(Q^, ' ', Q - P, ' ', Q[-1], ' ', P < Q, ' ', PByte(Q) - PByte(P));
  Inc(P);
  Dec(Q, 2);
  WriteLn(P = Q);
  SwapBytes(Numbers[0], Numbers[4], SizeOf(LongInt));
  WriteLn(Numbers[0], ' ', Numbers[4]);
  Bits := LongWord(Ratio);
  TPair(Bits).Low := 7;
  Inc(TBytes4(Bits)[1]);
  WriteLn(HexStr(Bits, 8), ' ', TLevel(TBytes4(Bits)[0] - 5), ' ', Ord(TLevel(1)));
  Flag := True;
  Byte(Letter) := Byte(Letter) + 2;
  WriteLn(LongInt(Flag), ' ', Ord(Boolean(Flag)), ' ', not Flag, ' ', Flag = True, ' ', Letter);
end.
