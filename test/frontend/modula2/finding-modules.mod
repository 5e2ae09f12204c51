(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
MODULE Finding;
IMPORT InOut, Nowhere, Misnamed, Program;
END Finding.

(*
CHECK: :4:15: error: cannot find module 'Nowhere'
CHECK: Misnamed.def:1:19: error: expected the definition module 'Misnamed' in this file
CHECK: Program.mod:1:8: error: expected the implementation module 'Program' in this file
*)
