// RUN: cls-opt %s --devirtualize | FileCheck %s

cls.global "private" @handler align 8 = <8>
cls.global "private" @pair align 8 = <16 addresses [<0 = @left>, <8 = @right>]>
cls.global @shared align 8 = <8 addresses [<0 = @left>]>

func.func private @left(%x: i32) { return }
func.func private @right(%x: i32) { return }
func.func private @wide(%x: i64) { return }

// CHECK-LABEL: func @one_target
// CHECK: cls.check_nil %
// CHECK-NEXT: call @left
// CHECK-NOT: cls.call
func.func @one_target(%x: i32) {
  %variable = cls.address_of @handler
  %left = cls.address_of @left
  llvm.store %left, %variable : !llvm.ptr, !llvm.ptr
  %code = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  cls.check_nil accessed %code : !llvm.ptr
  cls.call %code(%x) : (i32) -> ()
  return
}

// CHECK-LABEL: func @table
// CHECK: cls.equal
// CHECK-DAG: call @left
// CHECK-DAG: call @right
// CHECK-NOT: cls.call
func.func @table(%x: i32, %index: i64) {
  %table = cls.address_of @pair
  %entry = llvm.getelementptr %table[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %code = llvm.load %entry : !llvm.ptr -> !llvm.ptr
  cls.call %code(%x) : (i32) -> ()
  return
}

// CHECK-LABEL: func @others_may_write
// CHECK: cls.equal
// CHECK: call @left
// CHECK: cls.call
func.func @others_may_write(%x: i32) {
  %variable = cls.address_of @shared
  %code = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  cls.call %code(%x) : (i32) -> ()
  return
}

// CHECK-LABEL: func @other_signature
// CHECK-NOT: call @wide
// CHECK: cls.call
func.func @other_signature(%x: i32) {
  %code = cls.address_of @wide
  cls.call %code(%x) : (i32) -> ()
  return
}
