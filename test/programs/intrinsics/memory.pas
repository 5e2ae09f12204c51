{ New, Dispose, Initialize, Finalize, Default and the queries about types. }
program memory;
{$mode objfpc}{$H+}
type
  PEntry = ^TEntry;
  TEntry = record Name: string; Count: Integer end;
  PShape = ^TShape;
  TShape = object
    Name: string;
    constructor Init(const AName: string);
    destructor Done; virtual;
  end;
  PBox = ^TBox;
  TBox = object(TShape)
    Sides: array[0..9] of LongInt;
  end;

constructor TShape.Init(const AName: string);
begin
  if AName = '' then
    Fail;
  Name := AName;
end;

destructor TShape.Done;
begin
  WriteLn('done ', Name, ' ', SizeOf(Self) = SizeOf(TBox), ' ', TypeOf(Self) = TypeOf(TBox));
end;

function Search(Limit: Integer): Integer;
var
  I: Integer;
begin
  for I := 1 to 10 do
  begin
    if I < 3 then
      Continue;
    if I = Limit then
      Exit(I);
    if I = 5 then
      Break;
  end;
  Result := -1;
end;

var
  Entry: PEntry;
  Shape: PShape;
  Handler: function(Limit: Integer): Integer;
begin
  New(Entry);
  WriteLn(Length(Entry^.Name));
  Entry^.Name := StringOfChar('x', 3);
  Entry^ := Default(TEntry);
  WriteLn(Entry^.Name, Entry^.Count, Default(Integer), Default(Boolean), Default(string));
  Dispose(Entry);

  Entry := GetMem(2 * SizeOf(TEntry));
  Initialize(Entry^, 2);
  Entry[1].Name := StringOfChar('y', 2);
  Finalize(Entry[1]);
  WriteLn(Entry[1].Name = '', Addr(Entry^) = Entry, Unaligned(Entry^.Name) = '');
  Finalize(Entry^, 2);
  FreeMem(Entry);

  New(Shape, Init('shape'));
  Dispose(Shape, Done);
  Shape := New(PBox, Init('box'));
  Dispose(Shape, Done);
  New(Shape, Init(''));
  Handler := @Search;
  WriteLn(Assigned(Shape), Assigned(Handler), Search(4), Search(7));
  WriteLn(GetTypeKind(TEntry), GetTypeKind(Shape), IsManagedType(TEntry), IsManagedType(Integer));
  Assert(False, 'not checked');
  {$C+}
  Assert(Search(4) = 4);
  Assert(Search(7) = 7, 'checked');
end.
