(* A failed check names its position, and --no-checks leaves it out.
   RUN: not clsc --run %s 2>&1 | FileCheck %s
   RUN: clsc --run --no-checks %s | FileCheck %s --check-prefix=UNCHECKED
*)
MODULE Checks;
FROM InOut IMPORT WriteInt;
VAR digit : [0..9]; n : INTEGER;
BEGIN
  n := 12; digit := n; WriteInt(digit, 1)
END Checks.

(*
CHECK: checks.mod:9:21: run-time error 201: value out of range
UNCHECKED: 12
*)
