(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
   Each wrong token gives one error, and the parser adds none. *)
MODULE Lexical;
CONST
  a = 12AB;
  b = 89B;
  c = 1.0E+;
  d = "open;
  e = ?;
  f = 0FFH + 17B + ORD(101C) + TRUNC(1.E0);
<* a pragma *> (* a (* nested *) comment *)
END Lexical.

(*
CHECK: :5:7: error: '12AB' is not a number
CHECK: :6:7: error: '89B' is not a number
CHECK: :7:7: error: the exponent has no digits
CHECK: :8:7: error: the string does not end on its line
CHECK: :9:7: error: unexpected character
*)
