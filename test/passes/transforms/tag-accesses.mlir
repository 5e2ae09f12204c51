// RUN: cls-opt %s --split-input-file --tag-accesses --mlir-print-local-scope | FileCheck %s

cls.class @Node size 40 align 8 {
  field <"count" : i32 at 8>
  field <"wide" : i64 at 12>
  field <"items" : !llvm.ptr at 24>
}
cls.class @Embedded size 16 align 8 {
  field <"count" : i32 at 8>
}
cls.global "private" @total align 4 = <4>

// CHECK-LABEL: func @fields
// CHECK: llvm.store {{.*}}base_type = <id = "4 at 8"
// CHECK: llvm.load {{.*}}base_type = <id = "field"
// CHECK: llvm.store {{.*}}base_type = <id = "field"
// CHECK: llvm.load {{.*}}base_type = <id = "8 at 24"
// CHECK: llvm.store {{.*}}base_type = <id = "global"
func.func @fields(%n: i32) {
  %vmt = cls.vmt_addr @Node
  %node = cls.new %vmt : !cls.vmt<@Node>
  %count = cls.field_addr %node, @Node["count"] : !cls.ref<@Node>
  llvm.store %n, %count : i32, !llvm.ptr
  %wide = cls.field_addr %node, @Node["wide"] : !cls.ref<@Node>
  %straddling = llvm.load %wide : !llvm.ptr -> i64
  %somewhere = llvm.getelementptr %count[%n] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  llvm.store %n, %somewhere : i32, !llvm.ptr
  %items = cls.field_addr %node, @Node["items"] : !cls.ref<@Node>
  %array = llvm.load %items : !llvm.ptr -> !llvm.ptr
  %total = cls.address_of @total
  llvm.store %n, %total : i32, !llvm.ptr
  return
}

// CHECK-LABEL: func @elements
// CHECK: llvm.load {{.*}}base_type = <id = "outside"
// CHECK: llvm.store {{.*}}base_type = <id = "element"{{.*}}
// CHECK-NOT: tbaa
func.func @elements(%variable: !llvm.ptr, %x: f64) {
  %array = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  %first = cls.elements %array
  llvm.store %x, %first : f64, !llvm.ptr
  llvm.store %variable, %first : !llvm.ptr, !llvm.ptr
  llvm.store %x, %array : f64, !llvm.ptr
  return
}

// An object that is set up in place may lie inside anything.
// CHECK-LABEL: func @in_place
// CHECK-NOT: tbaa
func.func @in_place(%memory: !llvm.ptr, %n: i32) {
  %vmt = cls.vmt_addr @Embedded
  %other = cls.new %vmt : !cls.vmt<@Embedded>
  %object = cls.init %memory, %vmt : !cls.vmt<@Embedded>
  %count = cls.field_addr %object, @Embedded["count"] : !cls.ref<@Embedded>
  llvm.store %n, %count : i32, !llvm.ptr
  return
}

// -----

cls.global "private" @buffer align 8 = <64>
cls.global "private" @array align 8 = <8>

// CHECK-LABEL: func @forged
// CHECK-NOT: id = "element"
func.func @forged(%x: f64) {
  %buffer = cls.address_of @buffer
  %inside = llvm.getelementptr %buffer[16] : (!llvm.ptr) -> !llvm.ptr, i8
  %variable = cls.address_of @array
  llvm.store %inside, %variable : !llvm.ptr, !llvm.ptr
  %array = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  %first = cls.elements %array
  llvm.store %x, %first : f64, !llvm.ptr
  return
}

// -----

cls.class @Node size 16 align 8 {
  field <"count" : i32 at 8>
}
cls.global "private" @record align 8 = <16>

// CHECK-LABEL: func @forged_object
// CHECK-NOT: tbaa
func.func @forged_object(%n: i32) -> !cls.ref<@Node> {
  %vmt = cls.vmt_addr @Node
  %real = cls.new %vmt : !cls.vmt<@Node>
  %record = cls.address_of @record
  %node = cls.cast %record : !llvm.ptr to !cls.ref<@Node>
  %count = cls.field_addr %node, @Node["count"] : !cls.ref<@Node>
  llvm.store %n, %count : i32, !llvm.ptr
  return %real : !cls.ref<@Node>
}

// -----

// CHECK-LABEL: func private @fill
// CHECK-NOT: id = "element"
func.func private @fill(%array: !llvm.ptr, %x: f64) {
  %first = cls.elements %array
  llvm.store %x, %first : f64, !llvm.ptr
  return
}

func.func @forged_through_pointer(%x: f64) {
  %buffer = cls.local !llvm.array<64 x i8> align 8
  %code = cls.address_of @fill
  cls.call %code(%buffer, %x) : (!llvm.ptr, f64) -> ()
  return
}
