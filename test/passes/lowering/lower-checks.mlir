// RUN: cls-opt %s --split-input-file --lower-checks | FileCheck %s

// CHECK-LABEL: func @shared
// CHECK: cf.cond_br %arg0 weights([1048575, 1]), ^{{.+}}, ^[[RANGE:.+]]
// CHECK: cf.cond_br %arg1 weights({{.+}}), ^{{.+}}, ^[[RANGE]]
// CHECK: cf.cond_br %{{.+}} weights([1, 1048575]), ^[[NIL:bb[0-9]+]]
// CHECK: ^[[NIL]]:
// CHECK: call @clsc_nil_fault()
// CHECK: ^[[RANGE]]:
// CHECK: call @clsc_fault(%c201
// CHECK-NEXT: cls.unreachable
func.func @shared(%low: i1, %high: i1, %address: !llvm.ptr) {
  cls.check %low, 201
  cls.check %high, 201
  cls.check_nil %address : !llvm.ptr
  return
}

// A fault inside a region has to reach that region's handler.
// CHECK-LABEL: func @not_shared
// CHECK: call @clsc_fault
// CHECK: } to
// CHECK: call @clsc_fault
func.func @not_shared(%ok: i1) {
  cls.check %ok, 201
  cls.try {
    cls.check %ok, 201
    cls.yield
  } to ^done unwind ^done
^done:
  return
}

// CHECK-LABEL: func @float_result
// CHECK: %[[SIZE:.+]] = llvm.intr.fabs(%arg2)
// CHECK: arith.cmpf one, %[[SIZE]]
// CHECK: %[[CODE:.+]] = call @cls.float_error.f64.f64.f64(%c2_i32, %arg0, %arg1, %arg2)
// CHECK: cf.cond_br
// CHECK: call @clsc_fault(%[[CODE]]
func.func @float_result(%a: f64, %b: f64, %product: f64) {
  cls.check_float mul(%a, %b) = %product : (f64, f64) -> f64
  return
}

// CHECK-LABEL: func @float_inputs
// CHECK-NEXT: arith.constant 0.0
// CHECK-NEXT: arith.cmpf une, %arg1
// CHECK: arith.cmpf uge, %arg0
func.func @float_inputs(%a: f32, %b: f32, %result: f32) {
  cls.check_float inputs_only add(%a, %b) = %result : (f32, f32) -> f32
  cls.check_float inputs_only div(%a, %b) = %result : (f32, f32) -> f32
  cls.check_float inputs_only sqrt(%a) = %result : (f32) -> f32
  return
}

func.func private @replay(%a: f64) attributes {cls.cold} {
  %square = arith.mulf %a, %a : f64
  cls.check_float mul(%a, %a) = %square : (f64, f64) -> f64
  return
}

func.func private @stores(%a: f64, %place: !llvm.ptr) attributes {cls.cold} {
  llvm.store %a, %place : f64, !llvm.ptr
  cls.check_float mul(%a, %a) = %a : (f64, f64) -> f64
  return
}

// CHECK-LABEL: func @cold_calls
// CHECK-NEXT: %[[CODE:.+]] = call @replay.error(%arg0)
// CHECK: call @clsc_fault(%[[CODE]]
// CHECK: call @stores(
func.func @cold_calls(%a: f64, %place: !llvm.ptr) {
  call @replay(%a) : (f64) -> ()
  call @stores(%a, %place) : (f64, !llvm.ptr) -> ()
  return
}

// CHECK: func private @replay.error({{.+}}) -> i32 attributes {cls.cold, cls.discreet, cls.never_raises, no_inline}
// CHECK-NOT: cf.cond_br
// CHECK: call @cls.float_error
// CHECK: func private @clsc_fault(i32, !llvm.ptr) attributes {cls.cold, cls.never_returns}

// -----

// CHECK-LABEL: func @positions
// CHECK-COUNT-2: call @clsc_fault
// CHECK: bytes "Sort.mod:4:1"
// CHECK: bytes "Sort.mod:3:9"
module attributes {cls.faults_name_position} {
  func.func @positions(%ok: i1) {
    cls.check %ok, 201 loc("src/Sort.mod":3:9)
    cls.check %ok, 201 loc(callsite("src/Sort.mod":4:1 at "Main.mod":7:7))
    return
  }
}
