// RUN: cls-opt %s --canonicalize | FileCheck %s

!shape = !cls.ref<@Shape>
!circle = !cls.ref<@Circle>
!disc = !cls.ref<@Disc>

cls.class @Shape size 8 align 8
cls.class @Circle : @Shape size 8 align 8
cls.class @Disc : @Circle size 8 align 8
func.func private @free(!llvm.ptr)
func.func private @work() -> i32

// CHECK-LABEL: func @equal
// CHECK-DAG: %[[UNKNOWN:.+]] = cls.equal %arg0
// CHECK: return %true, %false, %false, %[[UNKNOWN]]
func.func @equal(%shape: !shape) -> (i1, i1, i1, i1) {
  %nil = cls.nil : !shape
  %raw = cls.cast %shape : !shape to !llvm.ptr
  %circle = cls.vmt_addr @Circle
  %disc = cls.vmt_addr @Disc
  %itself = cls.equal %shape, %raw : !shape, !llvm.ptr
  %missing = cls.equal %circle, %nil : !cls.vmt<@Circle>, !shape
  %same = cls.equal %circle, %disc : !cls.vmt<@Circle>, !cls.vmt<@Disc>
  %unknown = cls.equal %shape, %nil : !shape, !shape
  return %itself, %missing, %same, %unknown : i1, i1, i1, i1
}

// A declared type decides nothing.
// CHECK-LABEL: func @is
// CHECK: %[[FRESH:.+]] = cls.is nonnil
// CHECK: %[[DECLARED:.+]] = cls.is %arg0, [@Shape]
// CHECK: return %false, %[[FRESH]], %[[DECLARED]]
func.func @is(%circle: !circle, %vmt: !cls.vmt<@Shape>) -> (i1, i1, i1) {
  %nil = cls.nil : !shape
  %new = cls.new %vmt : !cls.vmt<@Shape>
  %none = cls.is %nil, [@Circle] : !shape
  %fresh = cls.is %new, [@Circle] : !shape
  %declared = cls.is %circle, [@Shape] : !circle
  return %none, %fresh, %declared : i1, i1, i1
}

// CHECK-LABEL: func @known_class
// CHECK-NEXT: cls.is %arg0, [@Circle]
// CHECK-NEXT: cls.is_dynamic %arg0, %arg1
// CHECK-NEXT: cls.as %arg0, @Circle
// CHECK-NEXT: cls.as_dynamic %arg0, %arg1
func.func @known_class(%shape: !shape, %unknown: !cls.vmt<@Shape>) -> (i1, i1) {
  %circle = cls.vmt_addr @Circle
  %known = cls.upcast %circle : !cls.vmt<@Circle> to !cls.vmt<@Shape>
  %a = cls.is_dynamic %shape, %known : !shape, !cls.vmt<@Shape>
  %b = cls.is_dynamic %shape, %unknown : !shape, !cls.vmt<@Shape>
  cls.as_dynamic %shape, %known : !shape, !cls.vmt<@Shape>
  cls.as_dynamic %shape, %unknown : !shape, !cls.vmt<@Shape>
  return %a, %b : i1, i1
}

// CHECK-LABEL: func @casts
// CHECK-DAG: %[[UP:.+]] = cls.upcast %arg0 : !cls.ref<@Disc> to !cls.ref<@Shape>
// CHECK-DAG: %[[FORGED:.+]] = cls.cast %{{.+}} to !cls.ref<@Circle>
// CHECK: return %[[UP]], %arg0, %[[FORGED]]
func.func @casts(%disc: !disc) -> (!shape, !disc, !circle) {
  %circle = cls.upcast %disc : !disc to !circle
  %shape = cls.upcast %circle : !circle to !shape
  %raw = cls.cast %disc : !disc to !llvm.ptr
  %back = cls.cast %raw : !llvm.ptr to !disc
  %forged = cls.cast %raw : !llvm.ptr to !circle
  return %shape, %back, %forged : !shape, !disc, !circle
}

// CHECK-LABEL: func @idle_ops
// CHECK-NEXT: return
func.func @idle_ops(%x: f64, %vmt: !cls.vmt<@Shape>) {
  %true = arith.constant true
  %one = arith.constant 1.0 : f64
  %nil = cls.nil : !llvm.ptr
  %none = cls.nil : !shape
  %new = cls.new %vmt : !cls.vmt<@Shape>
  cls.check %true, 201
  cls.check_nil %new : !shape
  cls.check_float add(%x, %x) = %one : (f64, f64) -> f64
  cls.as %none, @Circle : !shape
  cls.retain %nil : !llvm.ptr
  cls.release %nil, @free : !llvm.ptr
  return
}

// CHECK-LABEL: func @checks_stay
// CHECK: cls.check %false, 201
// CHECK-NEXT: cls.check_nil
// CHECK-NEXT: cls.check_float
// CHECK-NEXT: cls.as
// CHECK-NEXT: cls.retain
// CHECK-NEXT: cls.release
func.func @checks_stay(%x: f64, %shape: !shape, %text: !llvm.ptr) {
  %false = arith.constant false
  %infinity = arith.constant 0x7FF0000000000000 : f64
  cls.check %false, 201
  cls.check_nil %shape : !shape
  cls.check_float add(%x, %x) = %infinity : (f64, f64) -> f64
  cls.as %shape, @Circle : !shape
  cls.retain %text : !llvm.ptr
  cls.release %text, @free : !llvm.ptr
  return
}

// CHECK-LABEL: func @nothing_raises
// CHECK-NOT: cls.try
// CHECK: cf.cond_br %arg0
// CHECK: call @work
// CHECK-NOT: cls.raise
func.func @nothing_raises(%flag: i1, %x: i32) -> i32 {
  %result = cls.try -> i32 {
    cf.cond_br %flag, ^call, ^skip
  ^call:
    %0 = func.call @work() {cls.never_raises} : () -> i32
    cls.yield %0 : i32
  ^skip:
    cls.yield %x : i32
  } to ^done unwind ^handler
^done:
  return %result : i32
^handler:
  cls.raise
  cls.unreachable
}

// The inner handler catches all that the outer one could.
// CHECK-LABEL: func @inner_try_catches
// CHECK-NEXT: cls.try {
// CHECK-NEXT: call @work
// CHECK-NOT: cls.raise
func.func @inner_try_catches() {
  cls.try {
    cls.try {
      func.call @work() : () -> i32
      cls.yield
    } to ^leave unwind ^leave
  ^leave:
    cls.yield
  } to ^done unwind ^handler
^done:
  return
^handler:
  cls.raise
  cls.unreachable
}
