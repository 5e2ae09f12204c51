// An object that may be given another class in place has no known class.
// RUN: cls-opt %s --split-input-file --fold-type-tests | FileCheck %s

cls.class @Red size 8 align 8
cls.class @Blue : @Red size 8 align 8

// CHECK-LABEL: func @pooled
// CHECK: cls.is
func.func @pooled(%memory: !llvm.ptr) -> i1 {
  %red = cls.vmt_addr @Red
  %object = cls.new %red : !cls.vmt<@Red>
  %blue = cls.vmt_addr @Blue
  %other = cls.init %memory, %blue : !cls.vmt<@Blue>
  %result = cls.is %object, [@Blue] : !cls.ref<@Red>
  return %result : i1
}

// -----

cls.class @Red size 8 align 8
cls.class @Blue : @Red size 8 align 8

// CHECK-LABEL: func @patched
// CHECK: cls.is
func.func @patched() -> i1 {
  %red = cls.vmt_addr @Red
  %object = cls.new %red : !cls.vmt<@Red>
  %blue = cls.vmt_addr @Blue
  %raw = cls.cast %object : !cls.ref<@Red> to !llvm.ptr
  llvm.store %blue, %raw : !cls.vmt<@Blue>, !llvm.ptr
  %result = cls.is %object, [@Blue] : !cls.ref<@Red>
  return %result : i1
}

// -----

cls.class @Red size 8 align 8
cls.class @Blue : @Red size 8 align 8

// CHECK-LABEL: func @local_is_no_pool
// CHECK-NOT: cls.is
func.func @local_is_no_pool() -> i1 {
  %red = cls.vmt_addr @Red
  %object = cls.new %red : !cls.vmt<@Red>
  %blue = cls.vmt_addr @Blue
  %memory = cls.local i64 align 8
  %other = cls.init %memory, %blue : !cls.vmt<@Blue>
  %result = cls.is %object, [@Blue] : !cls.ref<@Red>
  return %result : i1
}
