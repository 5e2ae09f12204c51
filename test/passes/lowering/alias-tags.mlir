// RUN: cls-opt %s --lay-out-vmts --lower-objects | FileCheck %s

#root = #llvm.tbaa_root<id = "program">
#word = #llvm.tbaa_type_desc<id = "vmt", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #word, access_type = #word, offset = 0>

module attributes {cls.vmt_tbaa = #tag} {
  cls.interface @Printable ["print"]
  cls.class @Shape size 8 align 8

  // CHECK-LABEL: func @instance
  // CHECK: llvm.store {{.*}} tbaa = [#tbaa_tag]
  // CHECK: llvm.load {{.*}} tbaa = [#tbaa_tag]
  func.func @instance(%memory: !llvm.ptr, %vmt: !cls.vmt<@Shape>) {
    %shape = cls.init %memory, %vmt : !cls.vmt<@Shape>
    cls.vmt_of %shape : !cls.ref<@Shape>
    return
  }

  // An interface may point into any memory.
  // CHECK-LABEL: func @interface
  // CHECK-NOT: tbaa
  func.func @interface(%value: !cls.interface<@Printable>) {
    cls.method_addr %value, @Printable["print"] : !cls.interface<@Printable>
    return
  }
}
