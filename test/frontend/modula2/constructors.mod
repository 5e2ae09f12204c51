(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
MODULE Constructors;
TYPE Row = ARRAY [1..3] OF INTEGER; Pair = RECORD a, b : INTEGER END;
VAR row : Row; pair : Pair; bits : BITSET; i : INTEGER;
BEGIN
  row := Row{1, i BY 2}; pair := Pair{i, 2}; bits := {1..i};
  row := Row{1, 2};
  row := Row{1..3, 2, 3};
  row := Row{1 BY i};
  pair := Pair{1};
  pair := Pair{1, 2, 3};
  bits := {1 BY 2};
  bits := {32};
  i := INTEGER{1}
END Constructors.

(*
CHECK: :8:10: error: the array has 3 elements, not 2
CHECK: :9:14: error: only a set can have a range of members
CHECK: :10:19: error: expected a constant expression
CHECK: :11:11: error: the constructor has no value for 'b'
CHECK: :12:22: error: the record has no further field
CHECK: :13:12: error: only an array can have a repeated component
CHECK: :14:12: error: 32 is outside the range 0..31
CHECK: :15:8: error: only a set, array or record can be constructed, not 'INTEGER'
*)
