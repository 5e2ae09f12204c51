// RUN: cls-opt %s --simplify | FileCheck %s

cls.class @Node size 8 align 8
func.func private @fill(!llvm.ptr)

// CHECK-LABEL: func @promotes
// CHECK-SAME: (%[[NODE:.+]]: !cls.ref<@Node>)
// CHECK-NEXT: return %[[NODE]]
func.func @promotes(%node: !cls.ref<@Node>) -> !cls.ref<@Node> {
  %variable = cls.local !cls.ref<@Node> align 8
  llvm.store %node, %variable : !cls.ref<@Node>, !llvm.ptr
  %always = arith.constant true
  cf.cond_br %always, ^yes, ^no
^yes:
  %result = llvm.load %variable : !llvm.ptr -> !cls.ref<@Node>
  return %result : !cls.ref<@Node>
^no:
  cls.unreachable
}

// CHECK-LABEL: func @address_taken
// CHECK-NEXT: cls.local
func.func @address_taken() {
  %variable = cls.local i32 align 4
  call @fill(%variable) : (!llvm.ptr) -> ()
  return
}

// CHECK-LABEL: func @idle_check
// CHECK-NEXT: return
func.func @idle_check() {
  %always = arith.constant true
  cls.check %always, 201
  return
}
