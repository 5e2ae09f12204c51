IMPLEMENTATION MODULE TextIO;
FROM SYSTEM IMPORT ADR;
FROM IOChan IMPORT ChanId, Look, Skip, SkipLook;
FROM IOConsts IMPORT ReadResults;
IMPORT CharClass, ClscScanner, ClscText, IOChan;

PROCEDURE ReadChar(cid : ChanId; VAR ch : CHAR);
VAR result : ReadResults;
BEGIN
  Look(cid, ch, result);
  IF result = allRight THEN Skip(cid) END
END ReadChar;

PROCEDURE IsAny(ch : CHAR) : BOOLEAN;
BEGIN RETURN TRUE END IsAny;

PROCEDURE IsVisible(ch : CHAR) : BOOLEAN;
BEGIN RETURN NOT CharClass.IsWhiteSpace(ch) END IsVisible;

PROCEDURE ReadWhile(cid : ChanId; belongs : ClscScanner.Test; VAR text : ARRAY OF CHAR);
VAR length : CARDINAL;
BEGIN
  length := 0;
  WHILE ClscScanner.Take(cid, belongs, text, length) DO END;
  ClscScanner.Finish(cid, text, length)
END ReadWhile;

PROCEDURE ReadRestLine(cid : ChanId; VAR text : ARRAY OF CHAR);
BEGIN ReadWhile(cid, IsAny, text) END ReadRestLine;

PROCEDURE ReadString(cid : ChanId; VAR text : ARRAY OF CHAR);
VAR length : CARDINAL;
BEGIN
  IOChan.TextRead(cid, ADR(text), HIGH(text) + 1, length);
  ClscText.End(text, length)
END ReadString;

PROCEDURE ReadToken(cid : ChanId; VAR text : ARRAY OF CHAR);
BEGIN
  ClscScanner.SkipBlanks(cid);
  ReadWhile(cid, IsVisible, text)
END ReadToken;

PROCEDURE SkipLine(cid : ChanId);
VAR ch : CHAR; result : ReadResults;
BEGIN
  Look(cid, ch, result);
  WHILE result = allRight DO SkipLook(cid, ch, result) END;
  IF result = endOfLine THEN Skip(cid) END
END SkipLine;

PROCEDURE WriteChar(cid : ChanId; ch : CHAR);
BEGIN IOChan.TextWrite(cid, ADR(ch), 1) END WriteChar;

PROCEDURE WriteLn(cid : ChanId);
BEGIN IOChan.WriteLn(cid) END WriteLn;

PROCEDURE WriteString(cid : ChanId; text : ARRAY OF CHAR);
BEGIN IOChan.TextWrite(cid, ADR(text), LENGTH(text)) END WriteString;
END TextIO.
