(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
MODULE Open;
<* never closed
END Open.

(*
CHECK: :4:1: error: the pragma does not end
*)
