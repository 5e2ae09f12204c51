(* An array parameter is copied only if something may change it or its original.
   RUN: clsc --emit=cls %s -o - | FileCheck %s
*)
MODULE Values;
VAR calls : INTEGER; table : ARRAY [1..9] OF INTEGER; action : PROC;

PROCEDURE Count; BEGIN INC(calls) END Count;

PROCEDURE Reads(a : ARRAY OF INTEGER) : INTEGER;
BEGIN Count; RETURN a[0] END Reads;

PROCEDURE CallsAnything(a : ARRAY OF INTEGER) : INTEGER;
BEGIN action; RETURN a[0] END CallsAnything;

BEGIN ExitCode := Reads(table) + CallsAnything(table)
END Values.

(*
CHECK-LABEL: func.func private @Values.Reads
CHECK-NOT: memcpy
CHECK-LABEL: func.func private @Values.CallsAnything
CHECK: memcpy
*)
