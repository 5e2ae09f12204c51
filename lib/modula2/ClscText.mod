IMPLEMENTATION MODULE ClscText;
FROM SYSTEM IMPORT ADDRESS, ADR;
IMPORT libc;

PROCEDURE End(VAR text : ARRAY OF CHAR; length : CARDINAL);
BEGIN
  IF length <= HIGH(text) THEN text[length] := 0C END
END End;

PROCEDURE Put(chars : ADDRESS; count : CARDINAL; VAR text : ARRAY OF CHAR; at : CARDINAL);
BEGIN
  IF at > HIGH(text) THEN RETURN END;
  IF count > HIGH(text) - at THEN count := HIGH(text) - at + 1 END;
  libc.memmove(ADR(text[at]), chars, count);
  End(text, at + count)
END Put;

PROCEDURE FromC(string : ADDRESS; VAR text : ARRAY OF CHAR);
BEGIN
  Put(string, libc.strlen(string), text, 0)
END FromC;

PROCEDURE ToC(text : ARRAY OF CHAR) : ADDRESS;
BEGIN
  RETURN libc.strndup(ADR(text), HIGH(text) + 1)
END ToC;
END ClscText.
