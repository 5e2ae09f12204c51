(* RUN: clsc %s -o %t 2>&1 | FileCheck %s --implicit-check-not=warning:
*)
MODULE Pragmas;
<* harmless *>
VAR page : ARRAY [1..64] OF CHAR <* bytealignment (64) *>;
END Pragmas.

(*
CHECK: :5:34: warning: the pragma 'bytealignment' has no effect
*)
