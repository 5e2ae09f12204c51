// RUN: cls-opt %s --split-input-file --elide-unobserved-checks | FileCheck %s

module attributes {cls.entry = @main} {
  func.func private @library(!llvm.ptr)

  // CHECK-LABEL: func private @unobserved
  // CHECK-NEXT: cls.check_nil %
  // CHECK-NEXT: cls.check_float inputs_only div
  // CHECK-NEXT: return
  func.func private @unobserved(%address: !llvm.ptr, %x: f64) {
    cls.check_nil accessed %address : !llvm.ptr
    cls.check_nil %address : !llvm.ptr
    cls.check_float add(%x, %x) = %x : (f64, f64) -> f64
    cls.check_float div(%x, %x) = %x : (f64, f64) -> f64
    return
  }

  // CHECK-LABEL: func private @observed
  // CHECK-NEXT: cls.check_nil accessed
  // CHECK-NEXT: cls.check_float add
  func.func private @observed(%address: !llvm.ptr, %x: f64) {
    cls.check_nil accessed %address : !llvm.ptr
    cls.check_float add(%x, %x) = %x : (f64, f64) -> f64
    %code = cls.address_of @callback
    call @library(%code) : (!llvm.ptr) -> ()
    return
  }

  // CHECK-LABEL: func private @callback
  // CHECK-NEXT: cls.check_nil accessed
  func.func private @callback(%address: !llvm.ptr) {
    cls.check_nil accessed %address : !llvm.ptr
    return
  }

  // CHECK-LABEL: func @main
  // CHECK: cls.try {
  // CHECK-NEXT: cls.check_nil accessed
  func.func @main() {
    %address = llvm.mlir.zero : !llvm.ptr
    %x = arith.constant 1.0 : f64
    cls.try only_frees {
      func.call @unobserved(%address, %x) : (!llvm.ptr, f64) -> ()
      cls.yield
    } to ^next unwind ^done
  ^next:
    cls.try {
      cls.check_nil accessed %address : !llvm.ptr
      func.call @observed(%address, %x) : (!llvm.ptr, f64) -> ()
      cls.yield
    } to ^done unwind ^done
  ^done:
    return
  }
}

// -----

// CHECK-LABEL: func @names_position
// CHECK-NEXT: cls.check_nil accessed
module attributes {cls.faults_name_position} {
  func.func @names_position(%address: !llvm.ptr) {
    cls.check_nil accessed %address : !llvm.ptr
    return
  }
}
