// RUN: cls-opt %s --inline-calls | FileCheck %s

!node = !cls.ref<@Node>

cls.class @Node size 8 align 8
func.func private @work()

func.func private @new_instance(%vmt: !cls.vmt<@Node>) -> !node {
  %node = cls.new %vmt : !cls.vmt<@Node>
  return %node : !node
}

func.func private @medium(%node: !node, %fails: i1) {
  call @work() : () -> ()
  call @work() : () -> ()
  call @work() : () -> ()
  call @work() : () -> ()
  call @work() : () -> ()
  call @work() : () -> ()
  cf.cond_br %fails, ^fail, ^done
^fail:
  cls.raise
  cls.unreachable
^done:
  return
}

func.func private @growing_frame(%size: i32) {
  %memory = llvm.alloca %size x i8 : (i32) -> !llvm.ptr
  return
}

// CHECK-LABEL: func @fresh_object
// CHECK: cls.new
// CHECK-NEXT: call @work
func.func @fresh_object(%fails: i1) {
  %vmt = cls.vmt_addr @Node
  %node = call @new_instance(%vmt) : (!cls.vmt<@Node>) -> !node
  call @medium(%node, %fails) : (!node, i1) -> ()
  cls.delete %node : !node
  return
}

// CHECK-LABEL: func @escaping_object
// CHECK: cls.new
// CHECK-NEXT: call @medium
func.func @escaping_object(%fails: i1) -> !node {
  %vmt = cls.vmt_addr @Node
  %node = cls.new %vmt : !cls.vmt<@Node>
  call @medium(%node, %fails) : (!node, i1) -> ()
  return %node : !node
}

func.func private @constructor(%self: !node, %size: i32) -> !node {
  %memory = llvm.alloca %size x i8 : (i32) -> !llvm.ptr
  return %self : !node
}

// CHECK-LABEL: func @result_is_receiver
// CHECK-SAME: (%[[NODE:.+]]: !cls.ref<@Node>,
// CHECK: call @constructor
// CHECK: return %[[NODE]]
func.func @result_is_receiver(%node: !node, %size: i32) -> !node {
  %same = cls.try -> !node {
    %result = func.call @constructor(%node, %size) : (!node, i32) -> !node
    cls.yield %result : !node
  } to ^done unwind ^failed
^done:
  return %same : !node
^failed:
  cls.unreachable
}

func.func private @square(%x: f64) -> f64 {
  %0 = arith.mulf %x, %x : f64
  cls.check_float mul(%x, %x) = %0 : (f64, f64) -> f64
  %1 = arith.mulf %0, %0 : f64
  cls.check_float mul(%0, %0) = %1 : (f64, f64) -> f64
  return %1 : f64
}

// CHECK-LABEL: func @cold_path
// CHECK: arith.mulf
// CHECK: call @square
// CHECK-NEXT: cls.raise
func.func @cold_path(%x: f64, %fails: i1) -> f64 {
  %hot = call @square(%x) : (f64) -> f64
  cf.cond_br %fails, ^fail, ^done
^fail:
  %cold = call @square(%hot) : (f64) -> f64
  cls.raise
  cls.unreachable
^done:
  return %hot : f64
}

// CHECK-LABEL: func @no_reason
// CHECK-NEXT: call @medium
// CHECK-NEXT: call @growing_frame
func.func @no_reason(%node: !node, %fails: i1, %size: i32) {
  call @medium(%node, %fails) : (!node, i1) -> ()
  call @growing_frame(%size) : (i32) -> ()
  return
}

// CHECK-LABEL: func @recursive
// CHECK-NEXT: call @recursive
// CHECK-NEXT: return
func.func @recursive() {
  call @recursive() : () -> ()
  return
}
