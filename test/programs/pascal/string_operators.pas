{ Joining, comparing and indexing across the kinds of string, with aliasing. }
program string_operators;
{$mode objfpc}{$H+}
type TName = string[6];
var Shared: string;

function Meddle: string;
begin Shared := 'new'; Result := '+'; end;

procedure Stretch(var Text: OpenString);
begin Text := Text + '0123456789'; WriteLn(High(Text), ' ', Text); end;

var
  A, B: string;
  Short: TName;
  Wide: UnicodeString;
  Chars: array[0..5] of Char;
  Fixed: array[1..4] of Char;
  P: PChar;
  C: Char;
begin
  A := 'ab';
  A := A + A;
  A := A + '-' + A;
  B := A;
  A := A + 'x';
  WriteLn(A, ' ', B);
  A := 'y' + A;
  Short := A;
  Short := Short + 'more';
  WriteLn(Short, ' ', Short + Short, ' ', Length(Short + A));
  Short := 'q';
  Stretch(Short);
  Chars := 'abc';
  Fixed := 'wxyz';
  P := 'ptr';
  WriteLn(Chars + Fixed + P + 'c', ' ', Chars = 'abc', ' ', Fixed > Chars, ' ', P = 'ptr');
  Wide := A + 'z';
  Wide := Wide + Short + P[0];
  Wide[1] := 'Y';
  WriteLn(string(Wide), ' ', Wide > A, ' ', Wide <> '', ' ', '' < B);
  A := '';
  B := A + P[0];
  A := P[1] + A + P[2];
  WriteLn(A, B, ' ', B = P[0], ' ', A < P[0]);
  Shared := 'old';
  WriteLn(Shared + Meddle);
  P := PChar(B + '!');
  A := B + '?';
  for C in string(P) do Write(UpCase(C));
  WriteLn;
end.
