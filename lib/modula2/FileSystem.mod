IMPLEMENTATION MODULE FileSystem;
FROM SYSTEM IMPORT ADDRESS, ADR, BYTE, WORD;
IMPORT ClscText, libc;

CONST HighUnit = 100000000H;

PROCEDURE Report(VAR f : File; worked : BOOLEAN);
BEGIN
  IF worked THEN f.res := done ELSE f.res := notdone END
END Report;

PROCEDURE IsOpen(VAR f : File) : BOOLEAN;
BEGIN
  IF f.stream = NIL THEN f.res := callerror END;
  RETURN f.stream # NIL
END IsOpen;

PROCEDURE Start(VAR f : File; stream, name : ADDRESS; isTemporary : BOOLEAN);
BEGIN
  IF stream = NIL THEN libc.free(name); name := NIL END;
  f := File{done, stream = NIL, stream, name, 0, isTemporary, FALSE};
  Report(f, stream # NIL)
END Start;

PROCEDURE Create(VAR f : File);
VAR name : ADDRESS;
BEGIN
  name := libc.strdup("temporary-XXXXXX");
  Start(f, libc.fdopen(libc.mkstemp(name), "w+"), name, TRUE)
END Create;

PROCEDURE Lookup(VAR f : File; name : ARRAY OF CHAR; new : BOOLEAN);
VAR path, stream : ADDRESS;
BEGIN
  path := ClscText.ToC(name);
  IF new THEN
    stream := libc.fopen(path, "w+")
  ELSE
    stream := libc.fopen(path, "r+");
    IF stream = NIL THEN stream := libc.fopen(path, "r") END
  END;
  Start(f, stream, path, FALSE)
END Lookup;

PROCEDURE Close(VAR f : File);
BEGIN
  IF NOT IsOpen(f) THEN RETURN END;
  Report(f, libc.fclose(f.stream) = 0);
  IF f.isTemporary THEN libc.remove(f.name) END;
  libc.free(f.name);
  f.stream := NIL; f.name := NIL
END Close;

PROCEDURE Rename(VAR f : File; name : ARRAY OF CHAR);
VAR path : ADDRESS;
BEGIN
  IF NOT IsOpen(f) THEN RETURN END;
  IF name[0] = 0C THEN f.isTemporary := TRUE; f.res := done; RETURN END;
  path := ClscText.ToC(name);
  Report(f, libc.rename(f.name, path) = 0);
  IF f.res = done THEN
    libc.free(f.name); f.name := path; f.isTemporary := FALSE
  ELSE
    libc.free(path)
  END
END Rename;

PROCEDURE Delete(name : ARRAY OF CHAR; VAR f : File);
VAR path : ADDRESS;
BEGIN
  path := ClscText.ToC(name);
  Report(f, libc.remove(path) = 0);
  libc.free(path)
END Delete;

PROCEDURE Seek(VAR f : File; offset : LONGINT; whence : INTEGER);
BEGIN
  IF NOT IsOpen(f) THEN RETURN END;
  Report(f, libc.fseek(f.stream, offset, whence) = 0);
  f.eof := FALSE; f.lastRead := 0
END Seek;

PROCEDURE SetOpen(VAR f : File);
BEGIN
  IF IsOpen(f) THEN Report(f, NOT f.isWriting OR (libc.fflush(f.stream) = 0)) END
END SetOpen;

PROCEDURE SetPos(VAR f : File; high, low : CARDINAL);
BEGIN Seek(f, VAL(LONGINT, high) * HighUnit + low, libc.SEEK_SET) END SetPos;

PROCEDURE GetPos(VAR f : File; VAR high, low : CARDINAL);
VAR position : LONGINT;
BEGIN
  position := 0;
  IF IsOpen(f) THEN position := libc.ftell(f.stream); Report(f, position >= 0) END;
  high := position DIV HighUnit; low := position MOD HighUnit
END GetPos;

PROCEDURE Length(VAR f : File; VAR high, low : CARDINAL);
VAR oldHigh, oldLow : CARDINAL;
BEGIN
  GetPos(f, oldHigh, oldLow);
  Seek(f, 0, libc.SEEK_END);
  GetPos(f, high, low);
  SetPos(f, oldHigh, oldLow)
END Length;

PROCEDURE Reset(VAR f : File);
BEGIN SetPos(f, 0, 0) END Reset;

PROCEDURE Again(VAR f : File);
BEGIN Seek(f, -VAL(LONGINT, f.lastRead), libc.SEEK_CUR) END Again;

(* A C stream needs a seek between a read and a write. *)
PROCEDURE IsReady(VAR f : File; toWrite : BOOLEAN) : BOOLEAN;
BEGIN
  IF f.isWriting # toWrite THEN Seek(f, 0, libc.SEEK_CUR); f.isWriting := toWrite END;
  RETURN IsOpen(f)
END IsReady;

PROCEDURE ReadNBytes(VAR f : File; buffer : ADDRESS; size : CARDINAL; VAR count : CARDINAL);
BEGIN
  count := 0;
  IF IsReady(f, FALSE) THEN
    count := libc.fread_unlocked(buffer, 1, size, f.stream);
    f.res := done
  END;
  f.eof := count < size; f.lastRead := count
END ReadNBytes;

PROCEDURE WriteNBytes(VAR f : File; buffer : ADDRESS; size : CARDINAL; VAR count : CARDINAL);
BEGIN
  count := 0;
  IF IsReady(f, TRUE) THEN
    count := libc.fwrite_unlocked(buffer, 1, size, f.stream);
    Report(f, count = size)
  END
END WriteNBytes;

(* Past the end, every bit is zero. *)
PROCEDURE ReadValue(VAR f : File; VAR value : ARRAY OF BYTE);
VAR count : CARDINAL;
BEGIN
  libc.memset(ADR(value), 0, SIZE(value));
  ReadNBytes(f, ADR(value), SIZE(value), count)
END ReadValue;

PROCEDURE WriteValue(VAR f : File; value : ARRAY OF BYTE);
VAR count : CARDINAL;
BEGIN
  WriteNBytes(f, ADR(value), SIZE(value), count)
END WriteValue;

PROCEDURE ReadChar(VAR f : File; VAR ch : CHAR);
BEGIN ReadValue(f, ch) END ReadChar;

PROCEDURE WriteChar(VAR f : File; ch : CHAR);
BEGIN WriteValue(f, ch) END WriteChar;

PROCEDURE ReadByte(VAR f : File; VAR byte : BYTE);
BEGIN ReadValue(f, byte) END ReadByte;

PROCEDURE WriteByte(VAR f : File; byte : BYTE);
BEGIN WriteValue(f, byte) END WriteByte;

PROCEDURE ReadWord(VAR f : File; VAR word : WORD);
BEGIN ReadValue(f, word) END ReadWord;

PROCEDURE WriteWord(VAR f : File; word : WORD);
BEGIN WriteValue(f, word) END WriteWord;
END FileSystem.
