IMPLEMENTATION MODULE ClscScanner;
FROM CharClass IMPORT IsNumeric, IsWhiteSpace;
FROM ConvTypes IMPORT ConvResults;
FROM IOChan IMPORT ChanId, Look, ReadResult, SetReadResult, Skip, SkipLook;
FROM IOConsts IMPORT ReadResults;
IMPORT ClscText;

PROCEDURE SkipBlanks(cid : ChanId);
VAR ch : CHAR; result : ReadResults;
BEGIN
  Look(cid, ch, result);
  WHILE (result = allRight) AND IsWhiteSpace(ch) DO SkipLook(cid, ch, result) END
END SkipBlanks;

PROCEDURE Take(cid : ChanId; belongs : Test; VAR text : ARRAY OF CHAR;
               VAR length : CARDINAL) : BOOLEAN;
VAR ch : CHAR; result : ReadResults;
BEGIN
  Look(cid, ch, result);
  IF (result # allRight) OR NOT belongs(ch) THEN RETURN FALSE END;
  Skip(cid);
  IF length <= HIGH(text) THEN text[length] := ch END;
  INC(length);
  RETURN TRUE
END Take;

PROCEDURE Finish(cid : ChanId; VAR text : ARRAY OF CHAR; length : CARDINAL);
BEGIN
  ClscText.End(text, length);
  IF length > HIGH(text) + 1 THEN SetReadResult(cid, outOfRange)
  ELSIF length > 0 THEN SetReadResult(cid, allRight)
  END
END Finish;

PROCEDURE IsSign(ch : CHAR) : BOOLEAN;
BEGIN RETURN (ch = "+") OR (ch = "-") END IsSign;

PROCEDURE IsPoint(ch : CHAR) : BOOLEAN;
BEGIN RETURN ch = "." END IsPoint;

PROCEDURE IsExponent(ch : CHAR) : BOOLEAN;
BEGIN RETURN CAP(ch) = "E" END IsExponent;

PROCEDURE ReadNumber(cid : ChanId; form : Form; VAR text : ARRAY OF CHAR) : BOOLEAN;
VAR length : CARDINAL;

  PROCEDURE TakeDigits(maySign : BOOLEAN);
  BEGIN
    IF maySign AND Take(cid, IsSign, text, length) THEN END;
    WHILE Take(cid, IsNumeric, text, length) DO END
  END TakeDigits;

BEGIN
  SkipBlanks(cid);
  length := 0;
  TakeDigits(form # unsigned);
  IF (form = real) AND (length > 0) THEN
    IF Take(cid, IsPoint, text, length) THEN TakeDigits(FALSE) END;
    IF Take(cid, IsExponent, text, length) THEN TakeDigits(TRUE) END
  END;
  Finish(cid, text, length);
  RETURN ReadResult(cid) = allRight
END ReadNumber;

PROCEDURE Report(cid : ChanId; result : ConvResults);
BEGIN
  CASE result OF
    strAllRight : SetReadResult(cid, allRight)
  | strOutOfRange : SetReadResult(cid, outOfRange)
  ELSE SetReadResult(cid, wrongFormat)
  END
END Report;
END ClscScanner.
