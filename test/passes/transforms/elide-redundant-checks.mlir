// RUN: cls-opt %s --elide-redundant-checks | FileCheck %s

!node = !cls.ref<@Node>

cls.class @Node size 8 align 8 {
  slot <"visit" = @virtual_method>
}
cls.global @registry align 8 = <8 addresses [<0 = @Node>]>

// CHECK-LABEL: func private @virtual_method
// CHECK-NEXT: return
func.func private @virtual_method(%self: !node) {
  cls.check_nil accessed %self : !node
  return
}

// CHECK-LABEL: func private @self_may_be_nil
// CHECK-NEXT: cls.check_nil
func.func private @self_may_be_nil(%self: !node) {
  cls.check_nil accessed %self : !node
  return
}

// CHECK-LABEL: func @twice
// CHECK: cls.check_nil
// CHECK-NOT: cls.check_nil
// CHECK-NOT: cls.equal
func.func @twice(%node: !node) -> i1 {
  call @self_may_be_nil(%node) : (!node) -> ()
  cls.check_nil accessed %node : !node
  cls.method_call %node, @Node["visit"](%node) : !node, (!node) -> ()
  cls.check_nil accessed %node : !node
  %nil = cls.nil : !node
  %missing = cls.equal %node, %nil : !node, !node
  return %missing : i1
}

// CHECK-LABEL: func @after_test
// CHECK: ^bb1:
// CHECK-NEXT: cls.check_nil
// CHECK: ^bb2:
// CHECK-NEXT: return
func.func @after_test(%address: !llvm.ptr) {
  %nil = cls.nil : !llvm.ptr
  %missing = cls.equal %address, %nil : !llvm.ptr, !llvm.ptr
  cf.cond_br %missing, ^yes, ^no
^yes:
  cls.check_nil %address : !llvm.ptr
  return
^no:
  cls.check_nil %address : !llvm.ptr
  return
}

// CHECK-LABEL: func @parts
// CHECK: %[[BEFORE:.+]] = llvm.getelementptr %{{.+}}[-8]
// CHECK-NEXT: cls.check_nil %[[BEFORE]]
// CHECK-NEXT: return
func.func @parts(%address: !llvm.ptr) {
  %before = llvm.getelementptr %address[-8] : (!llvm.ptr) -> !llvm.ptr, i8
  cls.check_nil %before : !llvm.ptr
  %after = llvm.getelementptr %address[8] : (!llvm.ptr) -> !llvm.ptr, i8
  cls.check_nil %after : !llvm.ptr
  return
}
