IMPLEMENTATION MODULE RawIO;
FROM SYSTEM IMPORT ADR, LOC;
FROM IOChan IMPORT ChanId, RawRead, RawWrite, SetReadResult;
FROM IOConsts IMPORT wrongFormat;

PROCEDURE Read(cid : ChanId; VAR value : ARRAY OF LOC);
VAR count : CARDINAL;
BEGIN
  RawRead(cid, ADR(value), SIZE(value), count);
  IF (count > 0) AND (count < SIZE(value)) THEN SetReadResult(cid, wrongFormat) END
END Read;

PROCEDURE Write(cid : ChanId; value : ARRAY OF LOC);
BEGIN RawWrite(cid, ADR(value), SIZE(value)) END Write;
END RawIO.
