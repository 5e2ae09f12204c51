{ A list of ordinals is a set; any other list keeps its order. }
program loop_over_list;
{$mode objfpc}
type
  TSuit = (Clubs, Hearts, Spades);
var
  Number: Integer;
  Five: Integer = 5;
  Letter: Char;
  Wide: WideChar;
  Suit: TSuit;
  Ratio: Double;

function Six: Byte; begin Result := 6; end;

begin
  for Number in [Six, Five, Five, 1] do Write(Number);
  for Letter in ['z', 'a'] do Write(' ', Letter);
  for Suit in [Spades, Clubs] do Write(' ', Suit);
  WriteLn;
  for Wide in [#300, 'a'] do Write(Ord(Wide), ' ');
  for Ratio in [2.5, 1.5] do Write(Ratio:4:1);
  WriteLn;
end.
