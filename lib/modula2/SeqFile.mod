IMPLEMENTATION MODULE SeqFile;
FROM ClscChannels IMPORT Open, Require, Writer, sequentialDevice;
IMPORT ClscChannels, IOChan, libc;

PROCEDURE OpenWrite(VAR cid : ChanId; name : ARRAY OF CHAR; flags : FlagSet;
                    VAR result : OpenResults);
BEGIN
  result := Open(cid, sequentialDevice, name, flags + write);
  IF result = opened THEN Rewrite(cid) END
END OpenWrite;

PROCEDURE OpenAppend(VAR cid : ChanId; name : ARRAY OF CHAR; flags : FlagSet;
                     VAR result : OpenResults);
BEGIN
  result := Open(cid, sequentialDevice, name, flags + write + old);
  IF result = opened THEN libc.fseek(Writer(cid), 0, libc.SEEK_END) END
END OpenAppend;

PROCEDURE OpenRead(VAR cid : ChanId; name : ARRAY OF CHAR; flags : FlagSet;
                   VAR result : OpenResults);
BEGIN
  result := Open(cid, sequentialDevice, name, flags + read + old)
END OpenRead;

PROCEDURE IsSeqFile(cid : ChanId) : BOOLEAN;
BEGIN RETURN ClscChannels.IsOf(cid, sequentialDevice) END IsSeqFile;

PROCEDURE Reread(cid : ChanId);
BEGIN
  Require(cid, sequentialDevice);
  IOChan.Reset(cid)
END Reread;

PROCEDURE Rewrite(cid : ChanId);
BEGIN
  Reread(cid);
  ClscChannels.Empty(cid)
END Rewrite;

PROCEDURE Close(VAR cid : ChanId);
BEGIN ClscChannels.Close(cid, sequentialDevice) END Close;
END SeqFile.
