// Appends and joins of every short length, with parts that are the target
// itself, shared, empty, or one character on the stack.
// RUN: clsc -O0 --run %s | FileCheck %s
// RUN: clsc --run %s | FileCheck %s
// RUN: clsc --target=i386 --run %s | FileCheck %s
program Joining;
{$mode objfpc} {$H+}

generic function Mistakes<TText, TChar>(const Letters: TText): Integer;
var
  Left, Right, Index: Integer;
  A, B, Joined, Kept: TText;
  C: TChar;

  procedure Expect(const S: TText; Count: Integer);
  var
    I: Integer;
  begin
    Inc(Result, Ord(Length(S) <> Count));
    for I := 1 to Count do
      Inc(Result, Ord(S[I] <> Letters[I]));
  end;

begin
  Result := 0;
  for Left := 0 to 35 do
    for Right := 0 to 35 do
    begin
      A := Copy(Letters, 1, Left);
      C := Letters[Left + 1];
      B := Copy(Letters, Left + 2, Right);
      Expect(A + C + B, Left + 1 + Right);
      Joined := A;
      Joined := Joined + C + B;
      Expect(Joined, Left + 1 + Right);
      Expect(A, Left);
      Inc(Result, Ord(Joined <> A + C + B) + Ord(Joined = A + '~' + B));
      Inc(Result, Ord(ShortString(Joined) <> ShortString(A + C + B)));
      Inc(Result, Ord(ShortString(Joined) = ShortString(A + '~' + B)));
      Kept := Joined;
      for Index := Length(Joined) + 1 to 75 do
        Joined := Joined + Letters[Index];
      Expect(Joined, 75);
      Expect(Kept, Left + 1 + Right);
      B := B + C + B + B;
      Inc(Result, Ord(Copy(B, 1, Right) + Copy(B, 1, Right) <> Copy(B, Right + 2, 99)));
    end;
end;

function Prefixed(C: Char; const S: string): string;
begin
  Result := C + S;
end;

var
  Letters, First, Second: string;
  Power: QWord;
  Short: string[9];
  I, Wrong: Integer;
begin
  for I := 1 to 80 do
    Letters := Letters + Chr(32 + I);
  // CHECK: 0 0
  WriteLn(specialize Mistakes<AnsiString, AnsiChar>(Letters), ' ',
    specialize Mistakes<UnicodeString, WideChar>(UnicodeString(Letters)));

  // CHECK-NEXT: !" 1
  First := Prefixed(Letters[1], '');
  Second := Prefixed(Letters[2], '');
  WriteLn(First, Second, ' ', StringRefCount(First));

  // CHECK-NEXT: 0 abab-abab
  Wrong := 0;
  for I := 1 to Length(Letters) - 3 do
    Inc(Wrong, Abs(Pos(Copy(Letters, I, 2 + I mod 3), Letters) - I) +
      Pos(Letters[I] + ' ' + Letters[I + 2], Letters) + Pos(Copy(Letters, I, 2), Letters, I + 1));
  Short := Copy('abc', 1, 2 + ParamCount);
  Short := Short + Short + '-' + Short + Short + Short;
  WriteLn(Wrong, ' ', Short);

  // CHECK-NEXT: 9 10 9999 10000 9999999 10000000 9999999999 10000000000
  // CHECK-SAME: 9999999999999 10000000000000 9999999999999999 10000000000000000 9999999999999999999 10000000000000000000
  Power := 1;
  for I := 1 to 19 do
  begin
    Power := Power * 10;
    if I mod 3 = 1 then
      Write(Power - 1, ' ', Power, ' ');
  end;
  // CHECK-SAME: 0 -9223372036854775808 18446744073709551615
  WriteLn(0, ' ', Low(Int64), ' ', High(QWord));
end.
