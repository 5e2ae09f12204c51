// What the flow analysis follows through memory, as seen by the tests that it
// folds. Each program stores a cat, and asks whether what it loads is a dog.
// RUN: split-file %s %t
// DEFINE: %{fold} = cls-opt --fold-type-tests | FileCheck %s
// RUN: cat %t/common.mlir %t/field.mlir | %{fold} --check-prefix=FOLDED
// RUN: cat %t/common.mlir %t/array.mlir | %{fold} --check-prefix=FOLDED
// RUN: cat %t/common.mlir %t/reference.mlir | %{fold} --check-prefix=FOLDED
// RUN: cat %t/common.mlir %t/exposed-holder.mlir | %{fold} --check-prefix=KEPT
// RUN: cat %t/common.mlir %t/raw-write.mlir | %{fold} --check-prefix=KEPT
// RUN: cat %t/common.mlir %t/hard-cast.mlir | %{fold} --check-prefix=KEPT
// RUN: cat %t/common.mlir %t/neighbour.mlir | %{fold} --check-prefix=KEPT
// RUN: cat %t/common.mlir %t/as-number.mlir | %{fold} --check-prefix=KEPT
// RUN: cat %t/common.mlir %t/moved-in.mlir | %{fold} --check-prefix=KEPT
// RUN: cat %t/common.mlir %t/callback.mlir | %{fold} --check-prefix=KEPT

// FOLDED: func private @is_dog
// FOLDED-NOT: cls.is
// KEPT: func private @is_dog
// KEPT-NEXT: cls.is

//--- common.mlir
!root = !cls.ref<@Root>
!box = !cls.ref<@Box>
cls.class @Root size 8 align 8
cls.class @Cat : @Root size 8 align 8
cls.class @Dog : @Root size 8 align 8
cls.class @Box : @Root size 24 align 8 {
  field <"before" : i64 at 8>
  field <"pet" : !root at 16>
}
cls.class @Crate : @Root size 24 align 8 {
  field <"animal" : !root at 16>
}
cls.global @registry align 8 = <8 addresses [<0 = @Dog>]>
cls.global "private" constant @plain_element align 8 = <8 bytes "\08">
cls.global "private" constant @managed_element align 8 = <8 addresses [<0 = @outside>]>

func.func private @outside(!llvm.ptr)
func.func private @resize(!llvm.ptr, !llvm.ptr) attributes {cls.moves = array<i32: 0>}
func.func private @move(!llvm.ptr, !llvm.ptr) attributes {cls.moves = array<i32: 0, 1>}

func.func private @cat() -> !root {
  %vmt = cls.vmt_addr @Cat
  %cat = cls.new %vmt : !cls.vmt<@Cat>
  %result = cls.upcast %cat : !cls.ref<@Cat> to !root
  return %result : !root
}

func.func private @box() -> !box {
  %vmt = cls.vmt_addr @Box
  %box = cls.new %vmt : !cls.vmt<@Box>
  %cat = call @cat() : () -> !root
  %pet = cls.field_addr %box, @Box["pet"] : !box
  llvm.store %cat, %pet : !root, !llvm.ptr
  return %box : !box
}

func.func private @holds_dog(%box: !box) -> i1 {
  %pet = cls.field_addr %box, @Box["pet"] : !box
  %result = call @points_to_dog(%pet) : (!llvm.ptr) -> i1
  return %result : i1
}

func.func private @array() -> !llvm.ptr {
  %variable = cls.local !llvm.ptr align 8
  %plain = cls.address_of @plain_element
  call @resize(%variable, %plain) : (!llvm.ptr, !llvm.ptr) -> ()
  %block = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  %header = cls.elements header %block
  %high = llvm.getelementptr %header[-8] : (!llvm.ptr) -> !llvm.ptr, i8
  %index = llvm.load %high : !llvm.ptr -> i64
  %first = cls.elements %block
  %last = llvm.getelementptr %first[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %cat = call @cat() : () -> !root
  llvm.store %cat, %last : !root, !llvm.ptr
  return %block : !llvm.ptr
}

func.func private @points_to_dog(%address: !llvm.ptr) -> i1 {
  %pet = llvm.load %address : !llvm.ptr -> !root
  %result = call @is_dog(%pet) : (!root) -> i1
  return %result : i1
}

func.func private @is_dog(%pet: !root) -> i1 {
  %result = cls.is %pet, [@Dog] : !root
  return %result : i1
}

//--- field.mlir
func.func @main() -> i1 {
  %box = call @box() : () -> !box
  %result = call @holds_dog(%box) : (!box) -> i1
  return %result : i1
}

//--- array.mlir
func.func @main() -> i1 {
  %array = call @array() : () -> !llvm.ptr
  %result = call @points_to_dog(%array) : (!llvm.ptr) -> i1
  return %result : i1
}

//--- reference.mlir
func.func @main() -> i1 {
  %variable = cls.local !root align 8
  %copy = cls.local !root align 8
  %cat = call @cat() : () -> !root
  llvm.store %cat, %variable : !root, !llvm.ptr
  call @move(%variable, %copy) : (!llvm.ptr, !llvm.ptr) -> ()
  %result = call @points_to_dog(%copy) : (!llvm.ptr) -> i1
  return %result : i1
}

//--- exposed-holder.mlir
func.func @main(%list: !llvm.ptr) -> i1 {
  %box = call @box() : () -> !box
  llvm.store %box, %list : !box, !llvm.ptr
  %result = call @holds_dog(%box) : (!box) -> i1
  return %result : i1
}

//--- raw-write.mlir
func.func @main(%any: !root, %offset: i64) -> i1 {
  %box = call @box() : () -> !box
  %raw = cls.cast %box : !box to !llvm.ptr
  %somewhere = llvm.getelementptr %raw[%offset] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %any, %somewhere : !root, !llvm.ptr
  %result = call @holds_dog(%box) : (!box) -> i1
  return %result : i1
}

//--- hard-cast.mlir
func.func @main(%any: !root) -> i1 {
  %box = call @box() : () -> !box
  %crate = cls.cast %box : !box to !cls.ref<@Crate>
  %animal = cls.field_addr %crate, @Crate["animal"] : !cls.ref<@Crate>
  llvm.store %any, %animal : !root, !llvm.ptr
  %result = call @holds_dog(%box) : (!box) -> i1
  return %result : i1
}

//--- neighbour.mlir
func.func @main(%any: !root) -> i1 {
  %box = call @box() : () -> !box
  %before = cls.field_addr %box, @Box["before"] : !box
  %next = llvm.getelementptr %before[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %any, %next : !root, !llvm.ptr
  %result = call @holds_dog(%box) : (!box) -> i1
  return %result : i1
}

//--- as-number.mlir
func.func @main(%bits: i64) -> i1 {
  %array = call @array() : () -> !llvm.ptr
  llvm.store %bits, %array : i64, !llvm.ptr
  %result = call @points_to_dog(%array) : (!llvm.ptr) -> i1
  return %result : i1
}

//--- moved-in.mlir
func.func @main(%buffer: !llvm.ptr) -> i1 {
  %array = call @array() : () -> !llvm.ptr
  call @move(%buffer, %array) : (!llvm.ptr, !llvm.ptr) -> ()
  %result = call @points_to_dog(%array) : (!llvm.ptr) -> i1
  return %result : i1
}

//--- callback.mlir
func.func @main() -> i1 {
  %array = call @array() : () -> !llvm.ptr
  %managed = cls.address_of @managed_element
  call @resize(%array, %managed) : (!llvm.ptr, !llvm.ptr) -> ()
  %result = call @points_to_dog(%array) : (!llvm.ptr) -> i1
  return %result : i1
}
