{ ReadStr, Val, and reading back text and typed files. }
program reading;
{$mode objfpc}{$H+}
type
  TColour = (Red, Green, Blue);
  TPoint = record X, Y: SmallInt end;
var
  B: Byte;
  I: LongInt;
  Q: QWord;
  D: Double;
  Money: Currency;
  C: Char;
  Colour: TColour;
  Short: string[3];
  Long, Path: string;
  Chars: array[0..3] of Char;
  Code: Word;
  Lines: Text;
  Numbers: file of LongInt;
  Points: file of TPoint;
  Point: TPoint;
begin
  ReadStr('12 -7 2.5 blue abcdefghi', B, I, D, Colour, C, Short, Chars, Long);
  WriteLn(B, ' ', I, ' ', D:0:1, ' ', Colour, ' ', C, ' ', Short, ' ', Chars, ' ', Long);
  Val('$FF', B, Code);
  WriteLn(B, ' ', Code);
  Val('12x', I, Code);
  WriteLn(I, ' ', Code);
  Val(UnicodeString('18446744073709551615'), Q);
  Val('1.25e2', D, I);
  Val('3.5', Money, Code);
  Val('GREEN', Colour, Code);
  WriteLn(Q, ' ', D:0:0, ' ', I, ' ', Money:0:1, ' ', Colour);

  WriteStr(Path, '/tmp/clsc-reading-', GetProcessID);
  Assign(Lines, Path);
  Rewrite(Lines);
  WriteLn(Lines, '1 2 skipped');
  WriteLn(Lines, 'second line');
  Reset(Lines);
  ReadLn(Lines, B, I);
  ReadLn(Lines, Long);
  WriteLn(B + I, ' ', Long, ' ', Eof(Lines));
  Close(Lines);

  Assign(Numbers, Path);
  Rewrite(Numbers);
  Write(Numbers, 1, B + 1, $00040003);
  Reset(Numbers);
  Read(Numbers, I, I);
  WriteLn(I, ' ', FileSize(Numbers));
  Close(Numbers);
  Assign(Points, Path);
  Reset(Points);
  Seek(Points, 2);
  Read(Points, Point);
  WriteLn(Point.X, ' ', Point.Y);
  {$I-}
  Read(Points, Point);
  WriteLn(IOResult);
  Close(Points);
  Erase(Points);
end.
