(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
   The parser recovers after a declaration, a statement and a procedure. *)
MODULE Syntax;
CONST a = ; b = 1;
TYPE
  R = RECORD x INTEGER; y : CHAR END;
  S = SET OF 3;
  V = RECORD CASE : OF 1 : END END;
VAR , i : INTEGER;
END Syntax.

(*
CHECK: :4:11: error: expected an expression, not ';'
CHECK: :6:16: error: expected ':', not 'INTEGER'
CHECK: :7:14: error: expected a type, not '3'
CHECK: :8:21: error: expected the type of the tag, not 'OF'
CHECK: :9:5: error: expected 'END Syntax', not ','
*)
