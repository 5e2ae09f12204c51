// RUN: cls-opt %s --lay-out-vmts --lower-objects --canonicalize --cse \
// RUN:   | FileCheck %s --implicit-check-not='cls.class' --implicit-check-not='cls.interface @'

!square = !cls.ref<@Square>
!printable = !cls.interface<@Printable>

cls.interface @Printable ["indent", "print"]
cls.class @Square size 32 align 8 vmt_offset 8 {
  header <16>
  field <"side" : i32 at 24>
  slot <"draw">
  slot <"area">
  implements <@Printable at 16 [abstract, abstract]>
}

// CHECK-LABEL: func @known_class
// CHECK: %[[VMT:.+]] = llvm.getelementptr %{{.+}}[40]
// CHECK: %[[MEMORY:.+]] = call @clsc_allocate(%c32_i64)
// CHECK: "llvm.intr.memset"(%[[MEMORY]], %c0_i8, %c32_i64)
// CHECK: llvm.getelementptr %[[MEMORY]][8]
// CHECK: cls.address_of @cls.tables
// CHECK: llvm.getelementptr %[[MEMORY]][16]
// CHECK-NOT: call @cls.install_tables
// CHECK: call @clsc_free_sized(%[[MEMORY]], %c32_i64)
func.func @known_class() {
  %vmt = cls.vmt_addr @Square
  %square = cls.new %vmt : !cls.vmt<@Square>
  cls.delete %square, @Square : !square
  return
}

// CHECK-LABEL: func @unknown_class
// CHECK: %[[WORD:.+]] = llvm.getelementptr %{{.+}}[-16]
// CHECK: %[[SIZE:.+]] = llvm.load %[[WORD]] invariant
// CHECK: call @clsc_allocate(%[[SIZE]])
// CHECK: call @cls.install_tables
// CHECK: call @clsc_free(
func.func @unknown_class(%vmt: !cls.vmt<@Square>) {
  %square = cls.new %vmt : !cls.vmt<@Square>
  cls.delete %square : !square
  return
}

// CHECK-LABEL: func @in_place
// CHECK-NOT: memset
// CHECK: llvm.store %arg1
func.func @in_place(%memory: !llvm.ptr, %vmt: !cls.vmt<@Square>) {
  cls.init %memory, %vmt : !cls.vmt<@Square>
  return
}

// CHECK-LABEL: func @parts
// CHECK: llvm.getelementptr %{{.+}}[24]
// CHECK: %[[WORD:.+]] = llvm.getelementptr %{{.+}}[8]
// CHECK: llvm.load %[[WORD]]
// CHECK: %[[INTERFACE:.+]] = llvm.getelementptr %{{.+}}[16]
// CHECK: arith.select %{{.+}}, %{{.+}}, %[[INTERFACE]]
// CHECK: %[[TABLES:.+]] = cls.address_of @cls.tables
// CHECK: llvm.getelementptr %[[TABLES]][16]
func.func @parts(%square: !square)
    -> (!llvm.ptr, !cls.vmt<@Square>, !printable, !llvm.ptr) {
  %side = cls.field_addr %square, @Square["side"] : !square
  %vmt = cls.vmt_of %square : !square
  %printable = cls.interface_of %square, @Square[@Printable] : !square
  %table = cls.table_addr @Square at 16
  return %side, %vmt, %printable, %table
      : !llvm.ptr, !cls.vmt<@Square>, !printable, !llvm.ptr
}

// CHECK-LABEL: func @virtual_call
// CHECK: %[[VMT:.+]] = llvm.load
// CHECK: %[[SLOT:.+]] = llvm.getelementptr %[[VMT]][24]
// CHECK: %[[METHOD:.+]] = llvm.load %[[SLOT]] invariant
// CHECK: cls.call %[[METHOD]](%arg0) {cls.never_raises}
func.func @virtual_call(%square: !square) {
  cls.method_call %square, @Square["area"](%square) {cls.never_raises}
      : !square, (!square) -> ()
  return
}

// A table that the program built may change.
// CHECK-LABEL: func @interface_method
// CHECK-NOT: invariant
// CHECK: llvm.getelementptr %{{.+}}[8]
// CHECK-NOT: invariant
func.func @interface_method(%printable: !printable) -> !llvm.ptr {
  %code = cls.method_addr %printable, @Printable["print"] : !printable
  return %code : !llvm.ptr
}

// CHECK-LABEL: func @object_behind
// CHECK: cls.address_of @cls.tables
// CHECK: %[[FOREIGN:.+]] = arith.cmpi uge
// CHECK: cf.cond_br %[[FOREIGN]]
// CHECK: llvm.getelementptr %{{.+}}[-8]
func.func @object_behind(%printable: !printable) -> !square {
  %square = cls.object_of %printable : !printable to !square
  return %square : !square
}
