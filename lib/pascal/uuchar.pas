{ What mode delphiunicode adds to System. }
unit UUChar;

{$mode objfpc}

interface

type
  Char = WideChar;
  PChar = PWideChar;

function ParamStr(Index: LongInt): UnicodeString;

implementation

function ParamStr(Index: LongInt): UnicodeString;
begin
  Result := UnicodeString(clsc_argument(Index));
end;

end.
