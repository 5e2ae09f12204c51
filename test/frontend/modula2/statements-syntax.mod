(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
MODULE Syntax;
PROCEDURE Simple;
BEGIN
  i = 1;
  i := (1 + ;
  i := 1 i := 2;
  i := 1
  i := 2
END Simple;
PROCEDURE Structured;
BEGIN
  IF i > 0 DO i := 0 END;
  i := 1
END Structured;
PROCEDURE Unclosed;
BEGIN
  WHILE i > 0 DO DEC(i)
END Unclosed;
PROCEDURE Optional([n : INTEGER = 1]; m : INTEGER);
END Optional;
CLASS C; VAR x : INTEGER; END C;
END Wrong.

(*
CHECK: :6:5: error: expected ':=', not '='
CHECK: :7:13: error: expected an expression, not ';'
CHECK: :8:10: error: expected ';', not 'i'
CHECK: :9:9: error: expected ';' after the statement
CHECK: :14:12: error: expected 'THEN', not 'DO'
CHECK: :20:5: error: a statement in 'Unclosed' lacks its 'END'
CHECK: :21:37: error: expected ')' after the optional parameter, not ';'
CHECK: :23:10: error: expected a member of 'C', not 'VAR'
CHECK: :24:5: error: expected 'Syntax' after 'END', not 'Wrong'
*)
