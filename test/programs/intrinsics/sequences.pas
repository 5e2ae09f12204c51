{ Length, SetLength, Copy, Concat, Insert, Delete and Slice. }
program sequences;
{$mode objfpc}{$H+}
type
  TWords = array of string;
var
  Short: string[8];
  Long: string;
  Wide: UnicodeString;
  Words, More: TWords;
  Grid: array of array of Integer;
  Fixed: array[3..5] of string = ('p', 'q', 'r');

procedure Show(const Items: array of string);
var
  Item: string;
begin
  Write(Length(Items), ' ', Low(Items), '..', High(Items), ' ', SizeOf(Items) div SizeOf(string), ':');
  for Item in Items do
    Write(' ', Item);
  WriteLn;
end;

begin
  Short := 'abcdef';
  Insert('1234', Short, 3);
  Delete(Short, 1, 1);
  WriteLn(Short, Length(Short), High(Short), Low(Short), Copy(Short, 6));
  Long := Concat(Short, '-', 'xy');
  Insert('!', Long, 99);
  Delete(Long, 2, 4);
  SetLength(Long, 6);
  WriteLn(Long, Low(Long), High(Long), Copy(Long, 0, 2), Copy('z', 1, 1));
  Wide := Long;
  Insert('w', Wide, 1);
  Delete(Wide, 3, 1);
  SetLength(Wide, 4);
  WriteLn(Wide, Copy(Wide, 2, 2), Length(PChar(Long)), Length('c'), Length(Fixed));

  Show(Words);
  Insert('b', Words, 0);
  Insert(['a', 'c'], Words, 1);
  Insert(Words[0], Words, 9);
  Show(Words);
  More := Copy(Words, 1, 2);
  Insert(More, Words, 0);
  Delete(Words, 1, 2);
  Show(Concat(Words, More, ['z']));
  More := Copy(Words);
  More[0] := 'changed';
  Show(Words);
  Show(Slice(Fixed, 2));
  SetLength(Grid, 2, 3);
  Grid[1, 2] := 5;
  WriteLn(Length(Grid), High(Grid[1]), Grid[1, 2], Grid[0, 0], Assigned(Grid));
end.
