(* Each run-time check raises its own exception, whose message is its position. *)
MODULE Checks;
FROM EXCEPTIONS IMPORT GetMessage;
FROM InOut IMPORT WriteLn, WriteString;
FROM M2EXCEPTION IMPORT M2Exception, M2Exceptions;
IMPORT Strings;

TYPE Colour = (red, green);
VAR
  zero, ten : INTEGER; c : CARDINAL; digit : [0..9]; colour : Colour; bits : BITSET;
  a : ARRAY [1..9] OF INTEGER; p : POINTER TO INTEGER; action : PROC;

PROCEDURE Take(VAR n : INTEGER); END Take;
PROCEDURE Last(open : ARRAY OF INTEGER) : INTEGER; BEGIN RETURN open[ten - 1] END Last;
PROCEDURE Positive(n : INTEGER) : BOOLEAN; BEGIN IF n > 0 THEN RETURN TRUE END END Positive;

PROCEDURE Try(number : CARDINAL);
VAR message : ARRAY [0..255] OF CHAR; found : BOOLEAN; at : CARDINAL;
BEGIN
  CASE number OF
    1 : a[ten] := 0
  | 2 : zero := Last(a)
  | 3 : digit := ten
  | 4 : c := zero - 1
  | 5 : INC(colour, 2)
  | 6 : INCL(bits, ten * 4)
  | 7 : FOR digit := 0 TO ten DO END
  | 8 : p^ := 1
  | 9 : Take(p^)
  | 10 : action
  | 11 : IF Positive(zero) THEN END
  | 12 : zero := ten DIV zero
  | 13 : a[ten - 1] := 0; digit := ten - 1; WriteString("none"); WriteLn
  END
EXCEPT
  CASE M2Exception() OF
    indexException : WriteString("index ")
  | rangeException : WriteString("range ")
  | invalidLocation : WriteString("nil ")
  | functionException : WriteString("function ")
  | wholeDivException : WriteString("division ")
  | caseSelectException : WriteString("case ")
  END;
  GetMessage(message);
  Strings.FindNext("Checks.mod", message, 0, found, at);
  IF found THEN Strings.Delete(message, 0, at); WriteString(message) END;
  WriteLn;
  RETURN
END Try;

VAR number : CARDINAL;
BEGIN
  ten := 10;
  FOR number := 1 TO 14 DO Try(number) END;
  a[zero] := 1;
  WriteString("not reached")
END Checks.
