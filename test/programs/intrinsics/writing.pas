{ Write, WriteStr and Str, for every type and with every field width. }
program writing;
{$mode objfpc}{$H+}
type
  TColour = (Red, Green, Blue);
  TSparse = (One = 1, Ten = 10);
var
  Colour: TColour = Green;
  Sparse: TSparse = Ten;
  Zeroed: array[0..5] of Char = 'ab'#0'cd';
  Counted: array[1..3] of Char = 'xyz';
  Short: string[5];
  Long: string;
  Wide: UnicodeString = 'wide';
  S: Single = 1.5;
  D: Double = -2.25;
  Money: Currency = 12.3456;
  Flag: LongBool = True;
  P: PChar = 'pchar';
  Calls: Integer = 0;

function Next: Integer;
begin
  Inc(Calls);
  Result := Calls;
end;

begin
  WriteLn(-1, ' ', High(QWord), ' ', Low(Int64), 7:4, 123:1);
  WriteLn('a', 'b':3, 'text':6, 'text':2, True, False:7, Flag);
  WriteLn(Colour, '|', Colour:8, '|', Sparse);
  WriteLn(Zeroed, Counted, Counted:5, P, P:7, Wide, Wide[1]:3);
  WriteLn(S, D, S:12, D:8:3, D:0:0);
  WriteLn(Money, ' ', Money:0:2);
  WriteLn(Output, Next, Next, Next);
  WriteLn();
  Str(1234567, Short);
  Str(D:7:1, Long);
  WriteLn(Short, Long);
  Str(Colour, Long);
  Str(True:6, Wide);
  Str(42, Zeroed);
  Str(7, Counted);
  WriteLn(Long, Wide, Zeroed, Counted);
  WriteStr(Long, Long, 1:3, 'x', D:0:1);
  WriteStr(Short, Blue, Blue);
  WriteLn(Long, ' ', Short);
end.
