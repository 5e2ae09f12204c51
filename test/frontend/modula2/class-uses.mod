(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
MODULE Classes;
CLASS Plain; n : INTEGER; END Plain;
CLASS Base; VIRTUAL PROCEDURE Run; END Base;
CLASS Left (Base); END Left;
CLASS Right (Base); END Right;
CLASS IMPLEMENTATION Base;
  VIRTUAL PROCEDURE Run;
  BEGIN THIS := NIL END Run;
END Base;

PROCEDURE Around;
  VAR local : INTEGER;
  CLASS Inner; END Inner;
  CLASS IMPLEMENTATION Inner; BEGIN local := 1 END Inner;
END Around;

VAR
  plain : Plain; base : Base; left : Left; b : BOOLEAN; action : PROC;
  toBase : POINTER TO Base; toLeft : POINTER TO Left;
BEGIN
  base := left; toBase := toLeft; b := (toBase IS Left) AND (left IS Base);
  left := base;
  toLeft := toBase;
  b := b IS Base;
  b := base IS BOOLEAN;
  b := plain IS Plain;
  b := left IS Right;
  action := base.Run;
  Base.Run;
  Plain.n := 1;
  base.Walk
END Classes.

(*
CHECK: :16:37: error: a class cannot use 'local', which belongs to the procedure around it
CHECK: :10:9: error: 'THIS' is not a variable
CHECK: :24:11: error: expected 'Left', not 'Base'
CHECK: :25:13: error: expected a pointer to 'Left', not a pointer to 'Base'
CHECK: :26:8: error: IS needs an object or a pointer to one, not 'BOOLEAN'
CHECK: :27:16: error: 'BOOLEAN' is not a class
CHECK: :28:8: error: IS needs a class with a virtual method, and 'Plain' has none
CHECK: :29:16: error: an object of class 'Left' is never of class 'Right'
CHECK: :30:13: error: method 'Run' can only be called
CHECK: :31:3: error: method 'Run' needs an object
CHECK: :32:3: error: field 'n' needs an object
CHECK: :33:8: error: 'Base' has no member 'Walk'
*)
