{ Unit cwstring converts between code pages, and compares, through libc. }
program code_pages;
{$mode objfpc}{$H+}

uses
  cwstring, SysUtils;

type
  TCyrillic = type AnsiString(866);

var
  Dos: TCyrillic;
  Utf8: UTF8String;
  Wide: UnicodeString;
begin
  Wide := WideChar($0416) + 'uk';
  Utf8 := Wide;
  WriteLn(Length(Utf8), ' ', StringCodePage(Utf8), ' ', UnicodeString(Utf8) = Wide);
  Dos := Copy(Utf8, 3, 2);
  WriteLn(StringCodePage(Dos), ' ', Dos = 'uk', ' ', Length(Utf8 + Dos));
  WriteLn(AnsiCompareText('', 'a') < 0, ' ', AnsiCompareText('', ''), ' ', AnsiUpperCase('abc'));
end.
