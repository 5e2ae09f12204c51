{ A source's code page decides what its strings hold. }
program utf8;
{$codepage utf8}
var
  Wide: UnicodeString;
  I: Integer;
begin
  Wide := 'aé€😀';
  for I := 1 to Length(Wide) do
    Write(Ord(Wide[I]), ' ');
  WriteLn;
end.
