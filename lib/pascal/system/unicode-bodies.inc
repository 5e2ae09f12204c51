{ The routines of unicode.inc. }

procedure GetUnicodeStringManager(var Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;

procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);
begin
  Old := WideStringManager;
  WideStringManager := Manager;
end;

function UnicodeCharToString(P: PWideChar): UnicodeString;
begin
  Result := P;
end;

procedure UnicodeCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  Dest := clsc_unicode_from_wide(P, Count);
end;

procedure UnicodeCharToStrVar(P: PWideChar; out Dest: UnicodeString);
begin
  Dest := P;
end;

procedure UnicodeCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  Dest := clsc_unicode_from_wide(P, Count);
end;

procedure UnicodeCharToStrVar(P: PWideChar; out Dest: AnsiString);
begin
  Dest := P;
end;

function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
var
  Wide: UnicodeString;
begin
  Wide := Copy(UnicodeString(S), 1, Size - 1);
  Move(Pointer(Wide)^, Dest^, 2 * Length(Wide));
  Dest[Length(Wide)] := #0;
  Result := Dest;
end;

function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
var
  I, Count: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(S) + 1);
  Count := 0;
  for I := 1 to Length(S) do
    if (Ord(S[I]) shr 10 = $37) and (I > 1) and (Ord(S[I - 1]) shr 10 = $36) then
      Result[Count - 1] := $10000 + (Ord(S[I - 1]) and $3FF) shl 10 + Ord(S[I]) and $3FF
    else
    begin
      Result[Count] := Ord(S[I]);
      Inc(Count);
    end;
  SetLength(Result, Count + 1);
end;

function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
var
  I: SizeInt;
begin
  Result := '';
  for I := 0 to Length(S) - 2 do
    if S[I] <= $FFFF then
      Result := Result + WideChar(Word(S[I]))
    else if DWord(S[I]) <= $10FFFF then
      Result := Result + WideChar(Word($D7C0 + S[I] shr 10)) + WideChar(Word($DC00 + S[I] and $3FF))
    else
      Result := Result + '?';
end;

procedure GetWideStringManager(var Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetWideStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;

procedure SetWideStringManager(const Manager: TUnicodeStringManager; var Old: TUnicodeStringManager);
begin
  Old := WideStringManager;
  WideStringManager := Manager;
end;

function WideCharToString(P: PWideChar): UnicodeString;
begin
  Result := P;
end;

procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  Dest := clsc_unicode_from_wide(P, Count);
end;

procedure WideCharToStrVar(P: PWideChar; out Dest: UnicodeString);
begin
  Dest := P;
end;

procedure WideCharLenToStrVar(P: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  Dest := clsc_unicode_from_wide(P, Count);
end;

procedure WideCharToStrVar(P: PWideChar; out Dest: AnsiString);
begin
  Dest := P;
end;

function StringToWideChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
begin
  Result := StringToUnicodeChar(S, Dest, Size);
end;

function WideStringToUCS4String(const S: WideString): UCS4String;
begin
  Result := UnicodeStringToUCS4String(S);
end;

function UCS4StringToWideString(const S: UCS4String): WideString;
begin
  Result := UCS4StringToUnicodeString(S);
end;

function UnicodeToUtf8(Dest: PChar; Source: PUnicodeChar; MaxBytes: SizeInt): SizeInt;
begin
  Result := UnicodeToUtf8(Dest, MaxBytes, Source, clsc_wide_length(Source, -1));
end;

function Utf8ToUnicode(Dest: PUnicodeChar; Source: PChar; MaxChars: SizeInt): SizeInt;
begin
  Result := Utf8ToUnicode(Dest, MaxChars, Source, StrLen(Source));
end;

function DecodeUtf8(P: Pointer; Count: SizeInt): UnicodeString;
begin
  Result := '';
  SetLength(Result, Count);
  if Count > 0 then
    SetLength(Result, Utf8ToUnicode(Pointer(Result), Count + 1, P, Count) - 1);
end;

function UTF8Encode(const S: UnicodeString): RawByteString;
begin
  Result := '';
  if S = '' then
    Exit;
  SetLength(Result, 3 * Length(S));
  SetLength(Result, UnicodeToUtf8(Pointer(Result), Length(Result) + 1, Pointer(S), Length(S)) - 1);
  SetCodePage(Result, CP_UTF8, False);
end;

function UTF8Encode(const S: RawByteString): RawByteString;
begin
  Result := UTF8Encode(UnicodeString(S));
end;

function UTF8Decode(const S: RawByteString): UnicodeString;
begin
  Result := DecodeUtf8(Pointer(S), Length(S));
end;

function UTF8ToString(const S: RawByteString): UnicodeString;
begin
  Result := DecodeUtf8(Pointer(S), Length(S));
end;

function UTF8ToString(const S: ShortString): UnicodeString;
begin
  Result := DecodeUtf8(@S[1], Length(S));
end;

function UTF8ToString(const S: PChar): UnicodeString;
begin
  Result := DecodeUtf8(S, StrLen(S));
end;

function UTF8ToString(const S: array of Char): UnicodeString;
begin
  Result := DecodeUtf8(@S[0], Length(S));
end;

function UTF8ToString(const S: array of Byte): UnicodeString;
begin
  Result := DecodeUtf8(@S[0], Length(S));
end;

function AnsiToUtf8(const S: RawByteString): RawByteString;
begin
  Result := UTF8Encode(S);
end;

function Utf8ToAnsi(const S: RawByteString): RawByteString;
begin
  Result := AnsiString(UTF8Decode(S));
end;
