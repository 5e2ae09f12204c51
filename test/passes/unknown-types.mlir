// RUN: cls-opt %s --cls-optimize | FileCheck %s

// A type need not name a class or an interface, so nothing may follow from it.

cls.interface @Sink ["put"]
cls.class @File size 24 align 8 {
  field <"handle" : i32 at 16>
  implements <@Sink at 8 [@put]>
}
func.func private @put(!cls.ref<@File>)
func.func private @keep(!cls.ref<@File>)

// CHECK-LABEL: func @unknown_interface
// CHECK: cls.method_call
func.func @unknown_interface(%sink: !cls.interface<@put>) {
  %vmt = cls.vmt_addr @File
  %file = cls.new %vmt : !cls.vmt<@File>
  call @keep(%file) : (!cls.ref<@File>) -> ()
  cls.method_call %sink, @Sink["put"](%sink) : !cls.interface<@put>, (!cls.interface<@put>) -> ()
  return
}

// CHECK-LABEL: func @unknown_class
// CHECK: cls.new
// CHECK: cls.init
func.func @unknown_class(%vmt: !cls.vmt<@Gone>, %at: !llvm.ptr) -> (!llvm.ptr, !cls.ref<@Gone>) {
  %new = cls.new %vmt : !cls.vmt<@Gone>
  %field = cls.field_addr %new, @File["handle"] : !cls.ref<@Gone>
  %placed = cls.init %at, %vmt : !cls.vmt<@Gone>
  return %field, %placed : !llvm.ptr, !cls.ref<@Gone>
}
