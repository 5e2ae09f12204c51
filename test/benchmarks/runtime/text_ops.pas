{ Strings of each kind, and sets. }
program TextOps;

{$mode objfpc}{$H+}

uses
  SysUtils, StrUtils, Workloads;

var
  Words: array[0..1023] of string;
  Sentence: string;

procedure MakeWords;
var
  I, J: Integer;
begin
  for I := 0 to High(Words) do
    for J := 0 to 1 + Next(10) do
      Words[I] := Words[I] + Chr(Ord('a') + Next(26));
  for I := 0 to 29 do
    Sentence := Sentence + Words[I] + ' ';
end;

function AppendChar: Int64;
var
  I, J: Integer;
  S: string;
begin
  Result := 0;
  for I := 1 to 300000 do
  begin
    S := '';
    for J := 1 to I and 63 do
      S := S + Sentence[J];
    Inc(Result, Length(S));
  end;
end;

function AppendWords: Int64;
var
  I, J: Integer;
  S: string;
begin
  Result := 0;
  for I := 1 to 3000 do
  begin
    S := '';
    for J := 0 to High(Words) do
      S := S + Words[J] + ', ';
    Inc(Result, Length(S));
  end;
end;

function Prepend: Int64;
var
  I, J: Integer;
  S: string;
begin
  Result := 0;
  for I := 1 to 200000 do
  begin
    S := '';
    for J := 1 to 20 do
      S := Chr(Ord('0') + (I + J) mod 10) + S;
    Inc(Result, Ord(S[3]));
  end;
end;

function Quoted(const Key, Value: string): string;
begin
  Result := '"' + Key + '": "' + Value + '"';
end;

function Concatenate: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 2000000 do
    Inc(Result, Length(Quoted(Words[Next(1024)], Words[I and 1023] + Words[7])));
end;

function Tokenize: Int64;
var
  I, At: Integer;
  Rest: string;
begin
  Result := 0;
  for I := 1 to 80000 do
  begin
    Rest := Sentence;
    repeat
      At := Pos(' ', Rest);
      Inc(Result, Length(Copy(Rest, 1, At - 1)));
      Delete(Rest, 1, At);
    until Rest = '';
  end;
end;

function Edit: Int64;
var
  I: Integer;
  S: string;
begin
  S := Sentence;
  for I := 1 to 2000000 do
  begin
    Insert(Words[I and 1023], S, 1 + Next(Length(S)));
    Delete(S, 1 + Next(100), Length(Words[I and 1023]));
  end;
  Result := Length(S) + Ord(S[5]);
end;

function Search: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 1500000 do
    Inc(Result, Pos(Words[I and 63], Sentence));
end;

function Compare: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 5000000 do
  begin
    if Words[Next(1024)] < Words[I and 1023] then
      Inc(Result);
    if (Words[I and 1023] = 'begin') or (Words[I and 511] = Words[I and 1023]) then
      Inc(Result);
  end;
end;

function Index: Int64;
var
  I, J: Integer;
  S: string;
begin
  Result := 0;
  for I := 1 to 200000 do
  begin
    S := Sentence;
    for J := 1 to Length(S) do
      if S[J] <> ' ' then
        S[J] := UpCase(S[J]);
    Inc(Result, Ord(S[1 + I mod 100]));
  end;
end;

function Utilities: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 40000 do
  begin
    Inc(Result, Length(StringReplace(Sentence, 'a', 'AA', [rfReplaceAll])));
    Inc(Result, Length(Trim(UpperCase(Sentence))));
    Inc(Result, Length(Sentence.Split([' '])));
    Inc(Result, CompareText(ReverseString(Sentence), Sentence));
  end;
end;

function Wide: Int64;
var
  I, J: Integer;
  Source, S: UnicodeString;
begin
  Result := 0;
  Source := UnicodeString(Sentence);
  for I := 1 to 100000 do
  begin
    S := '';
    for J := 1 to 40 do
      S := S + Source[J];
    S := S + '-' + Copy(Source, I and 63, 9);
    Inc(Result, Pos(Copy(S, 43, 4), Source) + Ord(S < Source));
  end;
end;

function Recode: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 150000 do
  begin
    Inc(Result, Length(UTF8Encode(UTF8Decode(Sentence))));
    Inc(Result, Length(AnsiString(UnicodeString(Sentence))));
  end;
end;

function Short: Int64;
var
  I, J: Integer;
  Source, S: ShortString;
  Name: string[20];
begin
  Result := 0;
  Source := Sentence;
  for I := 1 to 600000 do
  begin
    Name := Copy(Source, 1 + I and 63, 1 + I and 7);
    S := Name + ':' + Name;
    for J := 1 to 6 do
      S := S + Source[J];
    Insert(Name, S, 3);
    Delete(S, 2, 2);
    Inc(Result, Pos(':', S) + Ord(S < Name) + Ord(Name = 'abc'));
  end;
end;

function Sets: Int64;
var
  I: Integer;
  C: Char;
  Seen, Common: set of Char;
begin
  Result := 0;
  Common := ['a'..'m'];
  for I := 1 to 300000 do
  begin
    Seen := [];
    for C in Words[I and 1023] do
      Seen := Seen + [C];
    Inc(Result, Ord(Seen <= Common));
    for C in Seen * Common - ['e'..Chr(Ord('e') + I and 3)] do
      Inc(Result);
  end;
end;

begin
  MakeWords;
  Offer('append-char', @AppendChar);
  Offer('append-words', @AppendWords);
  Offer('prepend', @Prepend);
  Offer('concatenate', @Concatenate);
  Offer('tokenize', @Tokenize);
  Offer('insert-delete', @Edit);
  Offer('pos', @Search);
  Offer('compare', @Compare);
  Offer('index', @Index);
  Offer('sysutils', @Utilities);
  Offer('unicode', @Wide);
  Offer('recode', @Recode);
  Offer('short', @Short);
  Offer('sets', @Sets);
end.
