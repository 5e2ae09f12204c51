IMPLEMENTATION MODULE SRealIO;
FROM StdChans IMPORT InChan, OutChan;
IMPORT RealIO;

PROCEDURE ReadReal(VAR value : REAL);
BEGIN RealIO.ReadReal(InChan(), value) END ReadReal;

PROCEDURE WriteFloat(value : REAL; figures, width : CARDINAL);
BEGIN RealIO.WriteFloat(OutChan(), value, figures, width) END WriteFloat;

PROCEDURE WriteEng(value : REAL; figures, width : CARDINAL);
BEGIN RealIO.WriteEng(OutChan(), value, figures, width) END WriteEng;

PROCEDURE WriteFixed(value : REAL; place : INTEGER; width : CARDINAL);
BEGIN RealIO.WriteFixed(OutChan(), value, place, width) END WriteFixed;

PROCEDURE WriteReal(value : REAL; width : CARDINAL);
BEGIN RealIO.WriteReal(OutChan(), value, width) END WriteReal;
END SRealIO.
