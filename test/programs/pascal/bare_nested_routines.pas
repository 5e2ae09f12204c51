{ A nested routine can be called through its address and a frame, as the Objects
  unit does. }
{$inline off}
type
  TVisit = procedure(Frame: Pointer; Item: LongInt);

procedure ForEach(Action: CodePointer);
var
  Item: LongInt;
begin
  for Item := 1 to 2 do
    TVisit(Action)(get_caller_frame(get_frame), Item);
end;

procedure Walk(Depth: LongInt);
var
  Sum: LongInt;

  procedure Add(Item: LongInt);
  begin
    if Depth < 3 then
      Walk(Depth + 1);
    Inc(Sum, Item * Depth);
  end;

begin
  Sum := 0;
  ForEach(@Add);
  TVisit(@Add)(get_frame, 10 * Ord(Depth = 3));
  if Depth <> 2 then
    Write(Sum, ' ');
end;

begin
  Walk(1);
  WriteLn;
end.
