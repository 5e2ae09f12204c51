// RUN: clsc --emit=cls %s -o - | FileCheck %s
program Sums;
{$mode objfpc}

// CHECK-LABEL: func private @Sums.Quotient(
// CHECK-COUNT-2: cls.check %{{.+}}, 200
// CHECK-NEXT: arith.divsi
function Quotient(A, B: Int64): Int64;
begin
  Result := A div B;
end;

// CHECK-LABEL: func private @Sums.Half(
// CHECK-NOT: cls.check
// CHECK: arith.divsi
function Half(A: Int64): Int64;
begin
  Result := A div 2;
end;

// CHECK-LABEL: func private @Sums.Rest(
// CHECK: cls.check %{{.+}}, 200
// CHECK: %[[SAFE:.+]] = arith.select
// CHECK-NEXT: arith.remsi %arg0, %[[SAFE]]
function Rest(A, B: Int64): Int64;
begin
  Result := A mod B;
end;

// CHECK-LABEL: func private @Sums.Narrow(
// CHECK-NOT: i64
// CHECK: return
function Narrow(A, B: LongInt): LongInt;
begin
  Result := A * B + 1;
end;

// CHECK-LABEL: func private @Sums.IsLetter(
// CHECK-NOT: llvm.load
// CHECK-COUNT-2: arith.cmpi ule
// CHECK-NOT: llvm.load
// CHECK: return
function IsLetter(C: Char): Boolean;
begin
  Result := C in ['A'..'Z', 'a'..'z'];
end;

{$Q+}
// Two bytes cannot overflow a word; two words can.
// CHECK-LABEL: func private @Sums.Checked(
// CHECK: arith.addi
// CHECK: llvm.intr.sadd.with.overflow
// CHECK: cls.check %{{.+}}, 215
// CHECK-NOT: with.overflow
// CHECK: return
function Checked(A, B: ShortInt; C: Int64): Int64;
begin
  Result := (A + B) + C;
end;

begin
  Quotient(1, 1);
  Half(1);
  Rest(1, 1);
  Narrow(1, 1);
  IsLetter('a');
  Checked(1, 1, 1);
end.
