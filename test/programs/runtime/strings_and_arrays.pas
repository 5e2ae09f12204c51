{ Editing strings and dynamic arrays, at their edges and with themselves. }
program strings_and_arrays;
{$mode objfpc}{$H+}

type
  TNames = array of string;

procedure Show(const Names: TNames);
var
  Name: string;
begin
  Write(Length(Names), ':');
  for Name in Names do
    Write(' ', Name);
  WriteLn;
end;

procedure Long;
var
  S, Shared: string;
  I: Integer;
begin
  S := 'abcdef';
  Shared := S;
  Insert(S, S, 3);
  Delete(S, 10, 99);
  Delete(S, 0, 1);
  Insert('>', S, -4);
  S := S + S;
  WriteLn(S, ' ', Shared, ' [', Copy(S, -3, 2), '][', Copy(S, 99, 1), '][', Copy(S, 19, MaxInt), ']');
  WriteLn(Pos('cd', S), ' ', Pos('cd', S, 7), ' ', Pos('', S), ' ', Pos('f', S, 99), ' ', Pos('efc', Shared));
  S := '';
  for I := 1 to 3000 do
    S := S + Chr(Ord('a') + I mod 26);
  Shared := S;
  WriteLn(StringRefCount(S), ' ', S = Shared, ' ', Copy(S, 2995, 9));
  S[1] := '!';
  WriteLn(StringRefCount(S), ' ', S < Shared, ' ', UpCase(Copy(S, 1, 4)), ' ', StringOfChar('-', 3));
  SetString(S, PChar(Shared) + 2, 3);
  WriteLn(S);
end;

procedure Short;
var
  S: string[8];
begin
  S := 'abcde';
  Insert(S, S, 2);
  Write(S, ' ');
  Delete(S, 3, 4);
  S := S + '0123456';
  WriteLn(S, ' ', Copy(S, 7, 5), ' ', Pos('0', S), ' ', S < 'aad');
end;

procedure Unicode;
var
  U: UnicodeString;
  Bytes: RawByteString;
  Points: UCS4String;
begin
  U := 'a' + WideChar($20AC) + WideChar($D83D) + WideChar($DE00);
  Bytes := UTF8Encode(U);
  Points := UnicodeStringToUCS4String(U);
  WriteLn(Length(Bytes), ' ', StringCodePage(Bytes), ' ', UTF8Decode(Bytes) = U, ' ', HexStr(Points[2], 5));
  WriteLn(UCS4StringToUnicodeString(Points) = U, ' ', Utf8CodePointLen(@Bytes[2], 7, False), ' ', UTF8Decode(#$C3'x'#$80));
  Insert('xyz', U, 2);
  Delete(U, 5, 3);
  WriteLn(U + U, ' ', Pos('yz', U), ' ', U > 'axy');
end;

procedure Arrays;
var
  A, Shared: TNames;
  Grid: array of array of Integer;
begin
  A := ['a', 'b', 'c'];
  Shared := A;
  Insert(A, A, 1);
  Insert(A[0] + '!', A, 99);
  Delete(A, 2, 2);
  Show(A);
  Show(Concat(Shared, Copy(A, 3, 9), Copy(A, -1, 2)));
  SetLength(A, 1);
  SetLength(A, 3);
  Show(A);
  SetLength(Grid, 3, 400);
  Grid[2, 399] := 7;
  SetLength(Grid, 4, 500);
  WriteLn(Grid[2, 399], Grid[2, 499], Grid[3, 0]);
end;

var
  Before: PtrUInt;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Long;
  Short;
  Unicode;
  Arrays;
  WriteLn('leaked: ', GetFPCHeapStatus.CurrHeapUsed - Before);
end.
