// RUN: cls-opt %s --devirtualize | FileCheck %s

!sink = !cls.interface<@Sink>

cls.interface @Sink ["put"]
cls.class @File size 16 align 8 {
  implements <@Sink at 8 [@file_put]>
}
func.func private @file_put(!cls.ref<@File>)

// CHECK-LABEL: func @object_in_sight
// CHECK: %[[FILE:.+]] = cls.new
// CHECK-NEXT: call @file_put(%[[FILE]])
// CHECK-NEXT: return
func.func @object_in_sight() {
  %vmt = cls.vmt_addr @File
  %file = cls.new %vmt : !cls.vmt<@File>
  %sink = cls.interface_of %file, @File[@Sink] : !cls.ref<@File>
  cls.method_call %sink, @Sink["put"](%sink) : !sink, (!sink) -> ()
  return
}

// The one class is tried first, but a program may build a table of its own.
// CHECK-LABEL: func @may_be_forged
// CHECK: cls.table_addr @File at 8
// CHECK: %[[START:.+]] = llvm.getelementptr %{{.+}}[-8]
// CHECK: %[[FILE:.+]] = cls.cast proven %[[START]]
// CHECK: call @file_put(%[[FILE]])
// CHECK: cls.method_call
func.func @may_be_forged(%sink: !sink) {
  cls.method_call %sink, @Sink["put"](%sink) : !sink, (!sink) -> ()
  return
}

// CHECK-LABEL: func @other_self
// CHECK-NEXT: cls.method_call
func.func @other_self(%sink: !sink, %other: !sink) {
  cls.method_call %sink, @Sink["put"](%other) : !sink, (!sink) -> ()
  return
}

// CHECK-LABEL: func private @followed
// CHECK-NOT: cls.table_addr
// CHECK: call @file_put
// CHECK-NOT: cls.method_call
func.func private @followed(%sink: !sink) {
  cls.method_call %sink, @Sink["put"](%sink) : !sink, (!sink) -> ()
  return
}

// CHECK-LABEL: func private @through_pointer
// CHECK: cls.method_call
func.func private @through_pointer(%raw: !llvm.ptr) {
  %sink = cls.cast %raw : !llvm.ptr to !sink
  cls.method_call %sink, @Sink["put"](%sink) : !sink, (!sink) -> ()
  return
}

func.func @make() {
  %vmt = cls.vmt_addr @File
  %file = cls.new %vmt : !cls.vmt<@File>
  %sink = cls.interface_of %file, @File[@Sink] : !cls.ref<@File>
  call @followed(%sink) : (!sink) -> ()
  %raw = cls.cast %sink : !sink to !llvm.ptr
  call @through_pointer(%raw) : (!llvm.ptr) -> ()
  return
}
