(* Objects are set up in records, arrays, objects, procedures and on the heap, parents first. *)
MODULE Nesting;
FROM InOut IMPORT Write, WriteInt, WriteLn;
FROM Storage IMPORT ALLOCATE, DEALLOCATE;

CLASS Part;
  serial : INTEGER;
  VIRTUAL PROCEDURE Show;
END Part;
CLASS Wheel (Part);
  VIRTUAL PROCEDURE Show;
END Wheel;
CLASS Cart (Part);
  wheels : ARRAY [1..2] OF Wheel;
  VIRTUAL PROCEDURE Show;
END Cart;

VAR made : INTEGER;

CLASS IMPLEMENTATION Part;
  VIRTUAL PROCEDURE Show;
  BEGIN WriteInt(serial, 1); Write(" ") END Show;
BEGIN INC(made); serial := made
END Part;
CLASS IMPLEMENTATION Wheel;
  VIRTUAL PROCEDURE Show;
  BEGIN Write("w"); Part.Show END Show;
END Wheel;
CLASS IMPLEMENTATION Cart;
  VIRTUAL PROCEDURE Show;
  BEGIN Write("c"); Part.Show; ShowAll(wheels) END Show;
BEGIN serial := 100 * serial + wheels[2].serial
END Cart;

PROCEDURE Dispatch(VAR part : Part);
BEGIN part.Show END Dispatch;

PROCEDURE ShowAll(wheels : ARRAY OF Wheel);
VAR i : CARDINAL;
BEGIN
  FOR i := 0 TO HIGH(wheels) DO Dispatch(wheels[i]) END
END ShowAll;

PROCEDURE Local;
  CLASS Spare (Wheel);
    VIRTUAL PROCEDURE Show;
  END Spare;
  CLASS IMPLEMENTATION Spare;
    VIRTUAL PROCEDURE Show;
    BEGIN Write("s"); Wheel.Show END Show;
  END Spare;
VAR spare : Spare;
BEGIN Dispatch(spare) END Local;

TYPE Shed = RECORD tag : CHAR; cart : Cart END;
VAR shed : Shed; heap : POINTER TO Shed;
BEGIN
  Dispatch(shed.cart); WriteLn;
  NEW(heap); Dispatch(heap^.cart); DISPOSE(heap); WriteLn;
  Local; Local; WriteLn
END Nesting.
