(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
   Only a procedure that is used needs a body. *)
MODULE User;
IMPORT Handles;
BEGIN
  Handles.Used
END User.

(*
CHECK: Handles.def:5:11: error: 'Used' is used, but there is no file 'Handles.mod'
*)
