{ A RawByteString is never converted, and a join into one keeps a shared page. }
program RawByteStrings;

{$mode objfpc}{$H+}

uses cwstring;

type
  TLatin = type AnsiString(28591);

procedure Show(const S: RawByteString);
var
  C: Char;
begin
  for C in S do
    Write(Ord(C), ' ');
  WriteLn('in ', StringCodePage(S));
end;

procedure ShowPlain(S: string);
begin
  Show(S);
end;

var
  Raw: RawByteString;
  Plain: string;
  Utf: UTF8String;
  Latin: TLatin;
begin
  SetMultiByteConversionCodePage(CP_UTF8);
  Raw := #200'A';
  SetCodePage(Raw, 28591, False);
  Plain := Raw;
  Show(Plain);
  ShowPlain(Raw);
  Utf := Raw;
  Show(Utf);
  Latin := Raw;
  Show(Latin + Raw);
  Show(Plain + Plain);
  SetMultiByteConversionCodePage(28591);
  Utf := UTF8Encode(UnicodeString(WideChar(200)));
  Show('a' + Utf + RawByteString(Utf) + 'b');
  SetMultiByteConversionCodePage(CP_UTF8);
  Insert(Latin, Utf, 1);
  Show(Utf);
end.
