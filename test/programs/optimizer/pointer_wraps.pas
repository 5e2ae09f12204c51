{ A pointer that holds a number may count up to nil. }
{$mode objfpc}{$H+}
procedure Next(P: PByte); begin Inc(P); WriteLn(P = nil) end;
begin Next(PByte(PtrInt(ParamCount - 1))) end.
