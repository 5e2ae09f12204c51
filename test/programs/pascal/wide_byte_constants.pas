{ In a UTF-8 source, a lone byte from 128 on is the character of that number. }
program wide_byte_constants;
{$mode objfpc}{$codepage utf8}
var
  C: WideChar;
  S: UnicodeString;
begin
  S := #$A0;
  for C in S + '?é' do
    case C of
      #$A0: WriteLn('space');
      '?': WriteLn('question');
      #233: WriteLn('accent');
    end;
end.
