IMPLEMENTATION MODULE RndFile;
FROM ClscChannels IMPORT Empty, Open, Require, randomDevice;
IMPORT ClscChannels, libc;

PROCEDURE OpenOld(VAR cid : ChanId; name : ARRAY OF CHAR; flags : FlagSet;
                  VAR result : OpenResults);
BEGIN
  IF write <= flags THEN
    (* Opening it for writing would create it. *)
    OpenOld(cid, name, read, result);
    IF result # opened THEN RETURN END;
    Close(cid)
  ELSE
    flags := flags + read
  END;
  result := Open(cid, randomDevice, name, flags + old)
END OpenOld;

PROCEDURE OpenClean(VAR cid : ChanId; name : ARRAY OF CHAR; flags : FlagSet;
                    VAR result : OpenResults);
BEGIN
  result := Open(cid, randomDevice, name, flags + write);
  IF result = opened THEN Empty(cid) END
END OpenClean;

PROCEDURE IsRndFile(cid : ChanId) : BOOLEAN;
BEGIN RETURN ClscChannels.IsOf(cid, randomDevice) END IsRndFile;

PROCEDURE FileOf(cid : ChanId) : libc.FILE;
BEGIN Require(cid, randomDevice); RETURN cid^.file END FileOf;

PROCEDURE StartPos(cid : ChanId) : FilePos;
BEGIN Require(cid, randomDevice); RETURN 0 END StartPos;

PROCEDURE CurrentPos(cid : ChanId) : FilePos;
BEGIN RETURN libc.ftell(FileOf(cid)) END CurrentPos;

PROCEDURE EndPos(cid : ChanId) : FilePos;
VAR current, end : FilePos;
BEGIN
  current := CurrentPos(cid);
  libc.fseek(FileOf(cid), 0, libc.SEEK_END);
  end := CurrentPos(cid);
  SetPos(cid, current);
  RETURN end
END EndPos;

PROCEDURE NewPos(cid : ChanId; chunks : INTEGER; chunkSize : CARDINAL; from : FilePos) : FilePos;
BEGIN
  Require(cid, randomDevice);
  RETURN from + VAL(FilePos, chunks) * chunkSize
END NewPos;

PROCEDURE SetPos(cid : ChanId; position : FilePos);
BEGIN libc.fseek(FileOf(cid), position, libc.SEEK_SET) END SetPos;

PROCEDURE Close(VAR cid : ChanId);
BEGIN ClscChannels.Close(cid, randomDevice) END Close;
END RndFile.
