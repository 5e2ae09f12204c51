(* An exception that nothing handles prints its message, and FINALLY still runs.
   RUN: not clsc --run %s 2>&1 | FileCheck %s
*)
MODULE Unhandled;
IMPORT EXCEPTIONS, InOut;
VAR source : EXCEPTIONS.ExceptionSource;
BEGIN
  EXCEPTIONS.AllocateSource(source);
  EXCEPTIONS.RAISE(source, 1, "out of luck")
FINALLY
  InOut.WriteString("finished")
END Unhandled.

(*
CHECK: out of luck: run-time error 217
CHECK: finished
*)
