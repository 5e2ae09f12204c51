IMPLEMENTATION MODULE WholeIO;
FROM ClscChannels IMPORT Writer;
FROM ClscScanner IMPORT Form, ReadNumber, Report;
FROM ClscWholes IMPORT Digits, ParseCard, ParseInt, Write;
FROM IOChan IMPORT ChanId;

PROCEDURE ReadInt(cid : ChanId; VAR value : INTEGER);
VAR digits : Digits;
BEGIN
  IF ReadNumber(cid, signed, digits) THEN Report(cid, ParseInt(digits, 10, value)) END
END ReadInt;

PROCEDURE ReadCard(cid : ChanId; VAR value : CARDINAL);
VAR digits : Digits;
BEGIN
  IF ReadNumber(cid, unsigned, digits) THEN Report(cid, ParseCard(digits, 10, value)) END
END ReadCard;

PROCEDURE WriteInt(cid : ChanId; value : INTEGER; width : CARDINAL);
BEGIN Write(Writer(cid), value, width) END WriteInt;

PROCEDURE WriteCard(cid : ChanId; value : CARDINAL; width : CARDINAL);
BEGIN Write(Writer(cid), value, width) END WriteCard;
END WholeIO.
