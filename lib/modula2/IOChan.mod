IMPLEMENTATION MODULE IOChan;
FROM SYSTEM IMPORT ADDRESS, ADR;
FROM ChanConsts IMPORT FlagSet;
FROM ClscChannels IMPORT Raise, Reader, Writer, source;
FROM IOConsts IMPORT ReadResults;
IMPORT ClscExceptions, ClscStreams, ClscText, libc;

PROCEDURE InvalidChan() : ChanId;
BEGIN RETURN NIL END InvalidChan;

PROCEDURE Look(cid : ChanId; VAR ch : CHAR; VAR result : ReadResults);
VAR next : CHAR;
BEGIN
  IF NOT ClscStreams.Peek(Reader(cid), next) THEN result := endOfInput
  ELSIF next = ClscStreams.EOL THEN result := endOfLine
  ELSE result := allRight; ch := next
  END;
  cid^.result := result
END Look;

PROCEDURE Skip(cid : ChanId);
VAR ch : CHAR;
BEGIN
  IF NOT ClscStreams.Read(Reader(cid), ch) THEN
    Raise(skipAtEnd, "there is nothing left to skip")
  END;
  cid^.result := allRight
END Skip;

PROCEDURE SkipLook(cid : ChanId; VAR ch : CHAR; VAR result : ReadResults);
BEGIN Skip(cid); Look(cid, ch, result) END SkipLook;

PROCEDURE TextRead(cid : ChanId; to : ADDRESS; limit : CARDINAL; VAR count : CARDINAL);
VAR next : POINTER TO CHAR; result : ReadResults;
BEGIN
  count := 0;
  WHILE count < limit DO
    next := to + count;
    Look(cid, next^, result);
    IF result # allRight THEN
      IF count > 0 THEN cid^.result := allRight END;
      RETURN
    END;
    Skip(cid); INC(count)
  END
END TextRead;

PROCEDURE RawRead(cid : ChanId; to : ADDRESS; limit : CARDINAL; VAR count : CARDINAL);
BEGIN
  count := libc.fread_unlocked(to, 1, limit, Reader(cid));
  IF (count = 0) AND (limit > 0) THEN cid^.result := endOfInput ELSE cid^.result := allRight END
END RawRead;

PROCEDURE RawWrite(cid : ChanId; from : ADDRESS; count : CARDINAL);
BEGIN
  IF libc.fwrite_unlocked(from, 1, count, Writer(cid)) # count THEN
    Raise(softDeviceError, "the channel could not be written")
  END
END RawWrite;

PROCEDURE WriteLn(cid : ChanId);
BEGIN ClscStreams.Write(Writer(cid), ClscStreams.EOL) END WriteLn;

PROCEDURE GetName(cid : ChanId; VAR name : ARRAY OF CHAR);
BEGIN
  IF cid = NIL THEN name := "" ELSE ClscText.FromC(cid^.name, name) END
END GetName;

PROCEDURE Reset(cid : ChanId);
BEGIN
  IF cid # NIL THEN libc.fseek(cid^.file, 0, libc.SEEK_SET); cid^.result := notKnown END
END Reset;

PROCEDURE Flush(cid : ChanId);
BEGIN
  IF cid # NIL THEN libc.fflush(cid^.file) END
END Flush;

PROCEDURE SetReadResult(cid : ChanId; result : ReadResults);
BEGIN
  IF cid # NIL THEN cid^.result := result END
END SetReadResult;

PROCEDURE ReadResult(cid : ChanId) : ReadResults;
BEGIN
  IF cid = NIL THEN RETURN notKnown ELSE RETURN cid^.result END
END ReadResult;

PROCEDURE CurrentFlags(cid : ChanId) : FlagSet;
BEGIN
  IF cid = NIL THEN RETURN FlagSet{} ELSE RETURN cid^.flags END
END CurrentFlags;

PROCEDURE IsChanException() : BOOLEAN;
BEGIN RETURN ClscExceptions.IsFrom(ADR(source)) END IsChanException;

PROCEDURE ChanException() : ChanExceptions;
BEGIN RETURN VAL(ChanExceptions, ClscExceptions.Number(ADR(source))) END ChanException;
END IOChan.
