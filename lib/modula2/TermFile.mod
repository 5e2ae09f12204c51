IMPLEMENTATION MODULE TermFile;
FROM ClscChannels IMPORT terminalDevice;
IMPORT ClscChannels, libc;

PROCEDURE Open(VAR cid : ChanId; flags : FlagSet; VAR result : OpenResults);
BEGIN
  cid := ClscChannels.New(terminalDevice, libc.stdout, "terminal", flags);
  result := opened
END Open;

PROCEDURE IsTermFile(cid : ChanId) : BOOLEAN;
BEGIN RETURN ClscChannels.IsOf(cid, terminalDevice) END IsTermFile;

PROCEDURE Close(VAR cid : ChanId);
BEGIN ClscChannels.Close(cid, terminalDevice) END Close;
END TermFile.
