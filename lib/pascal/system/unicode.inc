{ Conversions between encodings, and the manager that a unit installs for them. }

type
  TCompareOption = (coIgnoreCase);
  TCompareOptions = set of TCompareOption;
  TStandardCodePageEnum = (scpAnsi, scpConsoleInput, scpConsoleOutput,
    scpFileSystemSingleByte);

  TUnicodeStringManager = record
    Wide2AnsiMoveProc: procedure(Source: PWideChar; var Dest: RawByteString; Page: TSystemCodePage; Count: SizeInt);
    Ansi2WideMoveProc: procedure(Source: PChar; Page: TSystemCodePage; var Dest: WideString; Count: SizeInt);
    UpperWideStringProc, LowerWideStringProc: function(const S: WideString): WideString;
    CompareWideStringProc: function(const A, B: WideString; Options: TCompareOptions): PtrInt;
    CharLengthPCharProc: function(const P: PChar): PtrInt;
    CodePointLengthProc: function(const P: PChar; MaxLookAhead: PtrInt): PtrInt;
    UpperAnsiStringProc, LowerAnsiStringProc: function(const S: AnsiString): AnsiString;
    CompareStrAnsiStringProc, CompareTextAnsiStringProc: function(const A, B: AnsiString): PtrInt;
    StrCompAnsiStringProc, StrICompAnsiStringProc: function(A, B: PChar): PtrInt;
    StrLCompAnsiStringProc, StrLICompAnsiStringProc: function(A, B: PChar; MaxLength: PtrUInt): PtrInt;
    StrLowerAnsiStringProc, StrUpperAnsiStringProc: function(P: PChar): PChar;
    ThreadInitProc, ThreadFiniProc: procedure;
    Unicode2AnsiMoveProc: procedure(Source: PUnicodeChar; var Dest: RawByteString; Page: TSystemCodePage; Count: SizeInt);
    Ansi2UnicodeMoveProc: procedure(Source: PChar; Page: TSystemCodePage; var Dest: UnicodeString; Count: SizeInt);
    UpperUnicodeStringProc, LowerUnicodeStringProc: function(const S: UnicodeString): UnicodeString;
    CompareUnicodeStringProc: function(const A, B: UnicodeString; Options: TCompareOptions): PtrInt;
    GetStandardCodePageProc: function(const Use: TStandardCodePageEnum): TSystemCodePage;
  end;

var
  WideStringManager: TUnicodeStringManager; external name 'clsc_string_manager';

procedure DefaultUnicode2AnsiMove(Source: PUnicodeChar; var Dest: RawByteString; Page: TSystemCodePage; Count: SizeInt); external name 'clsc_encode_latin1';
procedure DefaultAnsi2UnicodeMove(Source: PChar; Page: TSystemCodePage; var Dest: UnicodeString; Count: SizeInt); external name 'clsc_decode_latin1';

procedure GetUnicodeStringManager(var Manager: TUnicodeStringManager);
procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);
function UnicodeCharLenToString(P: PWideChar; Count: SizeInt): UnicodeString; external name 'clsc_unicode_from_wide';
function UnicodeCharToString(P: PWideChar): UnicodeString;
procedure UnicodeCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: UnicodeString);
procedure UnicodeCharToStrVar(P: PWideChar; out Dest: UnicodeString);
procedure UnicodeCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: AnsiString);
procedure UnicodeCharToStrVar(P: PWideChar; out Dest: AnsiString);
function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;

procedure GetWideStringManager(var Manager: TUnicodeStringManager);
procedure SetWideStringManager(const Manager: TUnicodeStringManager);
procedure SetWideStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);
function WideCharLenToString(P: PWideChar; Count: SizeInt): UnicodeString; external name 'clsc_unicode_from_wide';
function WideCharToString(P: PWideChar): UnicodeString;
procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: UnicodeString);
procedure WideCharToStrVar(P: PWideChar; out Dest: UnicodeString);
procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: AnsiString);
procedure WideCharToStrVar(P: PWideChar; out Dest: AnsiString);
function StringToWideChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
function WideStringToUCS4String(const S: WideString): UCS4String;
function UCS4StringToWideString(const S: UCS4String): WideString;

{ These four count a terminator. With a nil Dest, they only count. }
function UnicodeToUtf8(Dest: PChar; MaxBytes: SizeUInt; Source: PUnicodeChar; Count: SizeUInt): SizeUInt; external name 'clsc_encode_utf8';
function UnicodeToUtf8(Dest: PChar; Source: PUnicodeChar; MaxBytes: SizeInt): SizeInt;
function Utf8ToUnicode(Dest: PUnicodeChar; MaxChars: SizeUInt; Source: PChar; Count: SizeUInt): SizeUInt; external name 'clsc_decode_utf8';
function Utf8ToUnicode(Dest: PUnicodeChar; Source: PChar; MaxChars: SizeInt): SizeInt;
function Utf8CodePointLen(P: PChar; MaxLookAhead: SizeInt; IncludeCombiningMarks: Boolean): SizeInt; external name 'clsc_utf8_length';
function UTF8Encode(const S: UnicodeString): RawByteString;
function UTF8Encode(const S: RawByteString): RawByteString;
function UTF8Decode(const S: RawByteString): UnicodeString;
function UTF8ToString(const S: RawByteString): UnicodeString;
function UTF8ToString(const S: ShortString): UnicodeString;
function UTF8ToString(const S: PChar): UnicodeString;
function UTF8ToString(const S: array of Char): UnicodeString;
function UTF8ToString(const S: array of Byte): UnicodeString;
function AnsiToUtf8(const S: RawByteString): RawByteString;
function Utf8ToAnsi(const S: RawByteString): RawByteString;
