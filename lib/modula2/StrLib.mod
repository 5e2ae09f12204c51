IMPLEMENTATION MODULE StrLib;
IMPORT CharClass, Strings;

PROCEDURE StrLess(left, right : ARRAY OF CHAR) : BOOLEAN;
BEGIN
  RETURN Strings.Compare(left, right) = Strings.less
END StrLess;

PROCEDURE IsSubString(whole, part : ARRAY OF CHAR) : BOOLEAN;
VAR found : BOOLEAN; position : CARDINAL;
BEGIN
  Strings.FindNext(part, whole, 0, found, position);
  RETURN found
END IsSubString;

PROCEDURE StrRemoveWhitePrefix(text : ARRAY OF CHAR; VAR rest : ARRAY OF CHAR);
VAR first : CARDINAL;
BEGIN
  first := 0;
  WHILE (first <= HIGH(text)) AND CharClass.IsWhiteSpace(text[first]) DO INC(first) END;
  Strings.Extract(text, first, MAX(CARDINAL), rest)
END StrRemoveWhitePrefix;
END StrLib.
