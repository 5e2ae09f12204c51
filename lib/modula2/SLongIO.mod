IMPLEMENTATION MODULE SLongIO;
FROM StdChans IMPORT InChan, OutChan;
IMPORT LongIO;

PROCEDURE ReadReal(VAR value : LONGREAL);
BEGIN LongIO.ReadReal(InChan(), value) END ReadReal;

PROCEDURE WriteFloat(value : LONGREAL; figures, width : CARDINAL);
BEGIN LongIO.WriteFloat(OutChan(), value, figures, width) END WriteFloat;

PROCEDURE WriteEng(value : LONGREAL; figures, width : CARDINAL);
BEGIN LongIO.WriteEng(OutChan(), value, figures, width) END WriteEng;

PROCEDURE WriteFixed(value : LONGREAL; place : INTEGER; width : CARDINAL);
BEGIN LongIO.WriteFixed(OutChan(), value, place, width) END WriteFixed;

PROCEDURE WriteReal(value : LONGREAL; width : CARDINAL);
BEGIN LongIO.WriteReal(OutChan(), value, width) END WriteReal;
END SLongIO.
