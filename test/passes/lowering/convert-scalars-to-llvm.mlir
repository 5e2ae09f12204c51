// RUN: cls-opt %s --convert-scalars-to-llvm | FileCheck %s

// CHECK-LABEL: func @flags
// CHECK-NEXT: llvm.add %arg0, %arg0 overflow<nsw> : i32
// CHECK-NEXT: llvm.mul %arg0, %arg0 : i32
// CHECK-NEXT: llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<contract>}
// CHECK-NEXT: llvm.intr.sqrt(%arg1) : (f64)
// CHECK-NEXT: llvm.icmp "ule"
// CHECK-NEXT: llvm.fcmp "une"
llvm.func @flags(%i: i32, %x: f64) {
  arith.addi %i, %i overflow<nsw> : i32
  arith.muli %i, %i : i32
  arith.mulf %x, %x fastmath<contract> : f64
  math.sqrt %x : f64
  arith.cmpi ule, %i, %i : i32
  arith.cmpf une, %x, %x : f64
  llvm.return
}

// CHECK-LABEL: func @branches
// CHECK: llvm.cond_br %arg0 weights([9, 1])
// CHECK: llvm.switch %arg1 : i64
// CHECK-NEXT: 5000000000: ^{{.+}}(%arg1 : i64)
// CHECK-NOT: llvm.add
llvm.func @branches(%flag: i1, %i: i64) {
  cf.cond_br %flag weights([9, 1]), ^choose, ^done(%i : i64)
^choose:
  cf.switch %i : i64, [default: ^choose, 5000000000: ^done(%i : i64)]
^unreachable:
  %sum = arith.addi %i, %i : i64
  cf.br ^done(%sum : i64)
^done(%result: i64):
  llvm.return
}

// These have no twin, and are left to upstream's patterns.
// CHECK-LABEL: func @no_twin
// CHECK: llvm.intr.uadd.with.overflow
// CHECK: llvm.intr.abs
llvm.func @no_twin(%i: i32) -> i32 {
  %sum, %carry = arith.addui_extended %i, %i : i32, i1
  %result = math.absi %sum : i32
  llvm.return %result : i32
}
