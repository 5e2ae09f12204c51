{ Every form of literal, comment and symbol. }
program literals;
{$mode objfpc}
type
  T = record X: Integer end;
  P = ^T;
  TPair = record Key: Char; Next: ^T end;
const
  Return = ^M;
  Mixed = 'a'^I'b'#33#$41#&101'''';
  Pair: TPair = (Key: ^A; Next: nil);
var
  &begin: Integer;
  Cell: ^T;
  Other: P;
  Bell: Char = ^G;
  Row: array(.1..2.) of Integer;
begin
  WriteLn($FF, ' ', %1010, ' ', &17, ' ', $FFFFFFFFFFFFFFFF, ' ', 18446744073709551615);
  WriteLn(1.:0:1, ' ', 2.e1:0:0, ' ', 1e3:0:1, ' ', 2.5E-1:0:2, ' ', 100000000000000000000:0:0);
  WriteLn(Ord(Return), ' ', Length(Mixed), ' ', Copy(Mixed, 3, 9), ' ', Ord(Pair.Key));
  WriteLn(SizeOf(#65), SizeOf(#$41), SizeOf(#0065), SizeOf(#$0041), SizeOf(#300));
  { outer { nested } still a comment } (* and (* this *) too *) // and { this
  &begin := 1;
  &begin += 4;
  Row(.1.) := &begin << 2;
  Row[2] := Row[1] >> 1;
  WriteLn(Row[1], ' ', Row[2]);
  New(Cell);
  Other := Cell;
  Other^.X := 7;
  case Bell of
    ^G: WriteLn('bell ', Cell^.X);
    ^H..^J: WriteLn('other');
  end;
  if Bell <> ^[ then
    WriteLn(Ord(^[));
  Dispose(Cell);
end.
