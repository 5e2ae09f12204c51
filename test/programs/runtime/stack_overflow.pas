{ A full stack is error 202, and what was written still appears. }
program stack_overflow;

var
  Deepest: Pointer;

procedure Descend(Above: PByte);
var
  Frame: array[0..999] of Byte;
begin
  Frame[0] := Above^;
  Deepest := @Frame;
  Descend(Deepest);
  Write(PByte(Deepest)^, Frame[1]);
end;

var
  Top: Byte;
begin
  WriteLn('descending');
  Descend(@Top);
end.
