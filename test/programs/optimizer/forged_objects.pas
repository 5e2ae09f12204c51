{ A record or an array that is cast to a class shares its memory with the fields. }
program forged_objects;
{$mode objfpc}
type
  TBox = class Value: Integer; end;
  TLikeBox = record Vmt: Pointer; Value: Integer; end;
  TNumbers = array of Integer;
var
  Like: TLikeBox;
  Numbers: TNumbers;
  Box: TBox;

procedure OverRecord(B: TBox);
begin Like.Value := 1; B.Value := 2; WriteLn(Like.Value); end;

procedure OverArray(B: TBox; const N: TNumbers);
begin B.Value := 1; N[SizeOf(Pointer) div 4] := 7; WriteLn(B.Value); end;

begin
  Box := TBox.Create;
  SetLength(Numbers, 8);
  if ParamCount = 0 then OverRecord(TBox(@Like));
  OverRecord(Box);
  if ParamCount = 0 then OverArray(TBox(Pointer(Numbers)), Numbers);
  OverArray(Box, Numbers);
end.
