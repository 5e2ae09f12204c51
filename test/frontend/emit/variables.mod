(* RUN: clsc --emit=cls --no-checks %s -o - | FileCheck %s
*)
MODULE Variables;

VAR total: INTEGER;

(* Scalars live in block arguments, and only where paths disagree.
   CHECK-LABEL: func private @Variables.Sum(
   CHECK-SAME: %[[LAST:.+]]: i32)
   CHECK-NOT: cls.local
   CHECK: ^{{.+}}(%[[FIRST:[0-9]+]]: i32, %[[SECOND:[0-9]+]]: i32):
   CHECK: arith.cmpi slt, %{{.+}}, %[[LAST]]
   CHECK: arith.addi %{{.+}}, %c1_i32 overflow<nsw>
   CHECK-NOT: llvm.load
*)
PROCEDURE Sum(last: INTEGER): INTEGER;
VAR i, sum: INTEGER;
BEGIN
  sum := 0;
  FOR i := 1 TO last DO sum := sum + i END;
  RETURN sum
END Sum;

(* CHECK-LABEL: func private @Variables.Unset(
   CHECK-NEXT: %[[ZERO:.+]] = arith.constant 0 : i32
   CHECK-NEXT: return %[[ZERO]]
*)
PROCEDURE Unset(): INTEGER;
VAR never: INTEGER;
BEGIN
  RETURN never
END Unset;

PROCEDURE Double(VAR x: INTEGER);
BEGIN
  x := 2 * x
END Double;

(* CHECK-LABEL: func private @Variables.Addressed(
   CHECK-SAME: %[[X:.+]]: i32)
   CHECK-NEXT: %[[SLOT:.+]] = cls.local i32 align 4
   CHECK-NEXT: llvm.store %[[X]], %[[SLOT]]
   CHECK-NEXT: call @Variables.Double(%[[SLOT]])
*)
PROCEDURE Addressed(x: INTEGER): INTEGER;
BEGIN
  Double(x);
  RETURN x
END Addressed;

(* Only what a nested routine uses is in the frame.
   CHECK-LABEL: func private @Variables.Outer(
   CHECK-SAME: %[[SHARED:.+]]: i32, %[[OWN:.+]]: i32)
   CHECK-NEXT: %[[FRAME:.+]] = cls.local !llvm.array<4 x i8>
   CHECK-NEXT: llvm.store %[[SHARED]], %[[FRAME]]
   CHECK-NEXT: call @Variables.Outer.Middle(%[[FRAME]], %[[OWN]])

   CHECK-LABEL: func private @Variables.Outer.Middle.Inner(
   CHECK-SAME: %[[MIDDLE:.+]]: !llvm.ptr)
   CHECK-NEXT: %[[OUTER:.+]] = llvm.load %[[MIDDLE]]
   CHECK: llvm.load %[[OUTER]] {{.*}} -> i32
*)
PROCEDURE Outer(shared, own: INTEGER): INTEGER;
  PROCEDURE Middle(extra: INTEGER): INTEGER;
    PROCEDURE Inner(): INTEGER;
    BEGIN
      RETURN shared
    END Inner;
  BEGIN
    RETURN Inner() + extra
  END Middle;
BEGIN
  RETURN Middle(own)
END Outer;

BEGIN
  total := Sum(3) + Unset() + Addressed(1) + Outer(1, 2)
END Variables.
