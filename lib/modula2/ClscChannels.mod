IMPLEMENTATION MODULE ClscChannels;
FROM SYSTEM IMPORT ADR;
FROM ChanConsts IMPORT ChanFlags, FlagSet, OpenResults, raw, text;
FROM IOConsts IMPORT notKnown;
FROM Storage IMPORT ALLOCATE, DEALLOCATE;
FROM libc IMPORT FILE;
IMPORT ClscExceptions, ClscStreams, ClscText, libc;

PROCEDURE Raise(exception : ChanExceptions; message : ARRAY OF CHAR);
BEGIN
  ClscExceptions.Raise(ADR(source), ORD(exception), message)
END Raise;

(* A C stream needs a seek between a read and a write. *)
PROCEDURE Turn(channel : Channel; toWrite : BOOLEAN) : FILE;
BEGIN
  WITH channel^ DO
    IF device = terminalDevice THEN
      IF toWrite THEN RETURN libc.stdout ELSE RETURN libc.stdin END
    END;
    IF isWriting # toWrite THEN libc.fseek(file, 0, libc.SEEK_CUR); isWriting := toWrite END;
    RETURN file
  END
END Turn;

PROCEDURE Reader(channel : Channel) : FILE;
BEGIN
  IF (channel = NIL) OR NOT (readFlag IN channel^.flags) THEN
    Raise(notAvailable, "the channel is not open for reading")
  END;
  RETURN Turn(channel, FALSE)
END Reader;

PROCEDURE Writer(channel : Channel) : FILE;
BEGIN
  IF (channel = NIL) OR NOT (writeFlag IN channel^.flags) THEN
    Raise(notAvailable, "the channel is not open for writing")
  END;
  RETURN Turn(channel, TRUE)
END Writer;

PROCEDURE IsOf(channel : Channel; device : Device) : BOOLEAN;
BEGIN
  RETURN (channel # NIL) AND (channel^.device = device)
END IsOf;

PROCEDURE Require(channel : Channel; device : Device);
BEGIN
  IF NOT IsOf(channel, device) THEN
    Raise(wrongDevice, "this module did not open the channel")
  END
END Require;

PROCEDURE WhyNotOpened() : OpenResults;
CONST
  EPERM = 1; ENOENT = 2; EACCES = 13; EEXIST = 17; ENOTDIR = 20; EISDIR = 21;
  ENFILE = 23; EMFILE = 24; ENOSPC = 28; EROFS = 30; ENAMETOOLONG = 36;
BEGIN
  CASE ClscStreams.Errno() OF
    ENOENT, ENOTDIR : RETURN noSuchFile
  | EPERM, EACCES, EROFS : RETURN wrongPermissions
  | EEXIST : RETURN fileExists
  | EISDIR : RETURN wrongFileType
  | ENFILE, EMFILE : RETURN tooManyOpen
  | ENOSPC : RETURN noRoomOnDevice
  | ENAMETOOLONG : RETURN wrongNameFormat
  ELSE RETURN otherProblem
  END
END WhyNotOpened;

PROCEDURE OpenFile(name : ARRAY OF CHAR; flags : FlagSet) : FILE;
VAR file : FILE;
BEGIN
  IF NOT (writeFlag IN flags) THEN RETURN ClscStreams.Open(name, "r") END;
  IF NOT (oldFlag IN flags) THEN RETURN ClscStreams.Open(name, "w+x") END;
  file := ClscStreams.Open(name, "r+");
  IF file = NIL THEN file := ClscStreams.Open(name, "w+") END;
  RETURN file
END OpenFile;

PROCEDURE New(device : Device; file : FILE; name : ARRAY OF CHAR; flags : FlagSet) : Channel;
VAR channel : Channel;
BEGIN
  IF flags * raw = FlagSet{} THEN flags := flags + text END;
  NEW(channel);
  channel^ := State{device, file, ClscText.ToC(name), flags, notKnown, FALSE};
  RETURN channel
END New;

PROCEDURE Empty(channel : Channel);
BEGIN
  libc.fseek(Writer(channel), 0, libc.SEEK_SET);
  libc.ftruncate(libc.fileno(channel^.file), 0)
END Empty;

PROCEDURE Open(VAR channel : Channel; device : Device; name : ARRAY OF CHAR;
               flags : FlagSet) : OpenResults;
VAR file : FILE;
BEGIN
  channel := NIL;
  IF flags * FlagSet{readFlag, writeFlag} = FlagSet{} THEN RETURN wrongFlags END;
  file := OpenFile(name, flags);
  IF file = NIL THEN RETURN WhyNotOpened() END;
  channel := New(device, file, name, flags);
  RETURN opened
END Open;

PROCEDURE Close(VAR channel : Channel; device : Device);
VAR status : INTEGER;
BEGIN
  Require(channel, device);
  IF device = terminalDevice THEN status := libc.fflush(channel^.file)
  ELSE status := libc.fclose(channel^.file)
  END;
  libc.free(channel^.name);
  DISPOSE(channel);
  IF status # 0 THEN Raise(softDeviceError, "the file could not be written") END
END Close;
END ClscChannels.
