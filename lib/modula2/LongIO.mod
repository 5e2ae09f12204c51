IMPLEMENTATION MODULE LongIO;
FROM ClscChannels IMPORT Writer;
FROM ClscReals IMPORT Digits, Fit, Fixed, Float, ParseLongReal;
FROM ClscScanner IMPORT ReadNumber, Report, real;
FROM ClscStreams IMPORT WriteText;
FROM IOChan IMPORT ChanId;

PROCEDURE ReadReal(cid : ChanId; VAR value : LONGREAL);
VAR digits : Digits;
BEGIN
  IF ReadNumber(cid, real, digits) THEN Report(cid, ParseLongReal(digits, value)) END
END ReadReal;

PROCEDURE WriteFloat(cid : ChanId; value : LONGREAL; figures, width : CARDINAL);
VAR digits : Digits;
BEGIN Float(value, figures, 1, digits); WriteText(Writer(cid), digits, width) END WriteFloat;

PROCEDURE WriteEng(cid : ChanId; value : LONGREAL; figures, width : CARDINAL);
VAR digits : Digits;
BEGIN Float(value, figures, 3, digits); WriteText(Writer(cid), digits, width) END WriteEng;

PROCEDURE WriteFixed(cid : ChanId; value : LONGREAL; place : INTEGER; width : CARDINAL);
VAR digits : Digits;
BEGIN Fixed(value, place, digits); WriteText(Writer(cid), digits, width) END WriteFixed;

PROCEDURE WriteReal(cid : ChanId; value : LONGREAL; width : CARDINAL);
VAR digits : Digits;
BEGIN Fit(value, width, digits); WriteText(Writer(cid), digits, width) END WriteReal;
END LongIO.
