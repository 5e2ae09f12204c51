IMPLEMENTATION MODULE StreamFile;
FROM ClscChannels IMPORT streamDevice;
IMPORT ClscChannels;

PROCEDURE Open(VAR cid : ChanId; name : ARRAY OF CHAR; flags : FlagSet; VAR result : OpenResults);
BEGIN
  IF read <= flags THEN flags := flags + old END;
  result := ClscChannels.Open(cid, streamDevice, name, flags);
  IF (result = opened) AND NOT (read <= flags) THEN ClscChannels.Empty(cid) END
END Open;

PROCEDURE IsStreamFile(cid : ChanId) : BOOLEAN;
BEGIN RETURN ClscChannels.IsOf(cid, streamDevice) END IsStreamFile;

PROCEDURE Close(VAR cid : ChanId);
BEGIN ClscChannels.Close(cid, streamDevice) END Close;
END StreamFile.
