(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
DEFINITION MODULE Definition;
END Definition.

(*
CHECK: :3:19: error: a definition module is not a program
*)
