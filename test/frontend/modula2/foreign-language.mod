(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
DEFINITION MODULE FOR "Fortran" Foreign;
END Foreign.

(*
CHECK: :3:23: error: expected "C", not '"Fortran"'
*)
