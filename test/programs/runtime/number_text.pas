{ Str and Val give Free Pascal's text, values and error positions. }
program number_text;
{$mode objfpc}{$H+}

type
  TColour = (Red, Green = 5, Blue);

const
  Doubles: array[0..9] of Double = (0, -0.5, 2.675, 0.000123456, 999.9996, 1e15,
    -123456.789, 0.149999999999999, 1.5e300, 4.9e-324);
  Integers: array[0..13] of string = ('42', '  -17', '+5', '$FF', '0x1f', '%101',
    '&17', '', '-', '12a', '1 ', '9223372036854775807', '9223372036854775808',
    '-9223372036854775808');
  Reals: array[0..10] of string = ('1.5', ' -2e3', '.25', '5.', '1e', '1,5', '',
    '0.1234567890123456789012345', '1e-300', '123456789e30', '-Inf');

var
  D: Double;
  F: Single;
  C: Currency;
  S: string;
  Wide: Int64;
  Small: SmallInt;
  Unsigned: QWord;
  Code: Integer;
  Colour: TColour;
begin
  for D in Doubles do
    WriteLn('[', D:12, '][', D:0, '][', D:18, ']');
  for D in Doubles do
    if Abs(D) < 1e20 then
      WriteLn('[', D:0:0, '][', D:9:2, '][', D:0:3, '][', D:0:1, ']');
  F := 3.14159;
  D := 1024.5;
  WriteLn(F, F:10, F:8:3, D);
  C := -12.3456;
  WriteLn(C, '|', C:10, '|', C:0:2, '|', C:12:6, '|', C:0:0);
  WriteLn(Low(Int64), ' ', High(QWord), 7:4, -7:1, True:6, 'x':3, 'ab':1);

  for S in Integers do
  begin
    Val(S, Wide, Code);
    WriteLn('"', S, '" ', Wide, ' ', Code);
  end;
  Val('$FFFF', Small, Code);
  WriteLn(Small, ' ', Code);
  Val('18446744073709551615', Unsigned, Code);
  WriteLn(Unsigned, ' ', Code);
  for S in Reals do
  begin
    Val(S, D, Code);
    WriteLn('"', S, '" ', D:22, ' ', Code);
  end;
  Val('19.99995', C, Code);
  WriteLn(C:0:4, ' ', Code);

  Val('gREEN', Colour, Code);
  Str(Colour:8, S);
  WriteLn('[', S, '] ', Code, ' ', Blue);
  Val('Grey', Colour, Code);
  WriteLn(Code);
  WriteLn(HexStr(-2, 8), ' ', OctStr(64, 4), ' ', BinStr(5, 6));
end.
