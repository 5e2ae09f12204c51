(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
IMPLEMENTATION MODULE Orphan;
END Orphan.

(*
CHECK: :3:23: error: cannot find the definition of module 'Orphan'
*)
