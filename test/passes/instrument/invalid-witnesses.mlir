// RUN: cls-opt %s --expand-witnesses --split-input-file --verify-diagnostics

func.func private @cls.witness()
func.func @no_operands() {
  // expected-error @below {{this witness is malformed}}
  call @cls.witness() {witness.kind = "test"} : () -> ()
  return
}

// -----

func.func private @cls.witness(!llvm.ptr, i32, !llvm.ptr)
func.func @class_is_gone(%address: !llvm.ptr, %answer: i32) {
  // expected-error @below {{names a class that is gone}}
  call @cls.witness(%address, %answer, %address) {
    witness.kind = "test", witness.type = !cls.vmt<@Gone>, witness.classes = [@Gone]
  } : (!llvm.ptr, i32, !llvm.ptr) -> ()
  return
}

// -----

cls.class @Task size 8 align 8
func.func private @cls.witness(!llvm.ptr, i32, !llvm.ptr)
func.func @no_methods(%address: !llvm.ptr, %answer: i32) {
  // expected-error @below {{this witness is malformed}}
  call @cls.witness(%address, %answer, %address) {
    witness.kind = "call", witness.type = !cls.ref<@Task>, witness.classes = [@Task]
  } : (!llvm.ptr, i32, !llvm.ptr) -> ()
  return
}
