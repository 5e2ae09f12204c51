// RUN: cls-opt %s --split-input-file --add-main --verify-diagnostics | FileCheck %s

// CHECK: module {
// CHECK: func private @start
// CHECK: func @main(%[[COUNT:.+]]: i32, %[[ARGUMENTS:.+]]: !llvm.ptr) -> i32
// CHECK: %[[ENTRY:.+]] = cls.address_of @start
// CHECK: %[[NONE:.+]] = cls.nil
// CHECK: call @clsc_main(%[[COUNT]], %[[ARGUMENTS]], %[[ENTRY]], %[[NONE]])
module attributes {cls.entry = @start} {
  func.func @start() {
    return
  }
}

// -----

// CHECK: func @library
// CHECK-NOT: @main
func.func @library() {
  return
}

// -----

module attributes {cls.entry = @main} {
  // expected-error @+1 {{the name 'main' is kept for the C start-up}}
  func.func @main() {
    return
  }
}
