(* Modula-2's objects are counted too, up to a HALT.

RUN: not clsc %s --profile-generate=%t.profile --run
RUN: FileCheck %s < %t.profile
CHECK:      1 Halts.Base Halts.Use #0 call of Halts.Base.Act
CHECK-NEXT: 2 Halts.Leaf Halts.Use #0 call of Halts.Base.Act
CHECK-NEXT: total 3
*)
MODULE Halts;

CLASS Base;
  VIRTUAL PROCEDURE Act;
END Base;

CLASS Leaf (Base);
END Leaf;

CLASS IMPLEMENTATION Base;
  VIRTUAL PROCEDURE Act;
  BEGIN
  END Act;
END Base;

VAR
  base: Base;
  leaf: Leaf;

PROCEDURE Use(VAR object: Base);
BEGIN
  object.Act
END Use;

BEGIN
  Use(base);
  Use(leaf);
  Use(leaf);
  HALT
END Halts.
