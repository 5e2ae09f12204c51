// RUN: cls-opt %s --allocate-on-stack | FileCheck %s

!node = !cls.ref<@Node>

cls.class @Node size 16 align 8 {
  field <"next" : !node at 8>
}
cls.class @Huge size 4096 align 8
func.func private @unknown(!llvm.ptr)

func.func private @reads(%node: !node) -> !node {
  %field = cls.field_addr %node, @Node["next"] : !node
  %next = llvm.load %field : !llvm.ptr -> !node
  return %next : !node
}

func.func private @frees(%node: !node) {
  cls.delete %node : !node
  return
}

// CHECK-LABEL: func @stays
// CHECK: %[[MEMORY:.+]] = cls.local !llvm.array<16 x i8> align 16
// CHECK: "llvm.intr.memset"(%[[MEMORY]]
// CHECK: cls.init %[[MEMORY]]
// CHECK-NOT: cls.delete
func.func @stays(%other: !node) -> !node {
  %vmt = cls.vmt_addr @Node
  %node = cls.new %vmt : !cls.vmt<@Node>
  %field = cls.field_addr %node, @Node["next"] : !node
  llvm.store %other, %field : !node, !llvm.ptr
  %next = call @reads(%node) : (!node) -> !node
  cls.delete %node : !node
  return %next : !node
}

// CHECK-LABEL: func @escapes
// CHECK-NOT: cls.local
// CHECK: return
func.func @escapes(%place: !llvm.ptr, %some: !cls.vmt<@Node>) -> !node {
  %vmt = cls.vmt_addr @Node
  %stored = cls.new %vmt : !cls.vmt<@Node>
  llvm.store %stored, %place : !node, !llvm.ptr

  %lent = cls.new %vmt : !cls.vmt<@Node>
  %field = cls.field_addr %lent, @Node["next"] : !node
  call @unknown(%field) : (!llvm.ptr) -> ()

  %masked = cls.new %vmt : !cls.vmt<@Node>
  %raw = cls.cast %masked : !node to !llvm.ptr
  %number = llvm.ptrtoint %raw : !llvm.ptr to i64

  %freed = cls.new %vmt : !cls.vmt<@Node>
  call @frees(%freed) : (!node) -> ()

  %unknown = cls.new %some : !cls.vmt<@Node>

  %huge_vmt = cls.vmt_addr @Huge
  %huge = cls.new %huge_vmt : !cls.vmt<@Huge>

  %returned = cls.new %vmt : !cls.vmt<@Node>
  return %returned : !node
}

// The last round's object is still in use when the next one is made.
// CHECK-LABEL: func @outlives_round
// CHECK-NOT: cls.local
func.func @outlives_round(%first: !node) {
  %vmt = cls.vmt_addr @Node
  cf.br ^loop(%first : !node)
^loop(%last: !node):
  %node = cls.new %vmt : !cls.vmt<@Node>
  %next = call @reads(%last) : (!node) -> !node
  cf.br ^loop(%node : !node)
}

// A clean-up sees nil until the constructor has returned.
// CHECK-LABEL: func @nil_or_object
// CHECK: cls.local
// CHECK-NOT: cls.delete
func.func @nil_or_object(%early: i1) {
  %nil = cls.nil : !node
  cf.cond_br %early, ^done(%nil : !node), ^make
^make:
  %vmt = cls.vmt_addr @Node
  %node = cls.new %vmt : !cls.vmt<@Node>
  cf.br ^done(%node : !node)
^done(%left: !node):
  cls.delete %left : !node
  return
}

// CHECK-LABEL: func @nil_or_last_round
// CHECK-NOT: cls.local
func.func @nil_or_last_round() {
  %nil = cls.nil : !node
  cf.br ^loop(%nil : !node)
^loop(%last: !node):
  %vmt = cls.vmt_addr @Node
  %node = cls.new %vmt : !cls.vmt<@Node>
  %next = call @reads(%last) : (!node) -> !node
  cf.br ^loop(%node : !node)
}

// The frame of a recursive function may grow only a little.
cls.class @Middling size 64 align 8

// CHECK-LABEL: func @recursive
// CHECK: cls.new
func.func @recursive() {
  %vmt = cls.vmt_addr @Middling
  %object = cls.new %vmt : !cls.vmt<@Middling>
  func.call @calls_back() : () -> ()
  cls.delete %object : !cls.ref<@Middling>
  return
}

func.func private @calls_back() {
  func.call @recursive() : () -> ()
  return
}

// CHECK-LABEL: func @above_recursion
// CHECK-NOT: cls.new
func.func @above_recursion() {
  %vmt = cls.vmt_addr @Middling
  %object = cls.new %vmt : !cls.vmt<@Middling>
  func.call @recursive() : () -> ()
  cls.delete %object : !cls.ref<@Middling>
  return
}
