// RUN: cls-translate --cls-to-llvmir %s | FileCheck %s
// RUN: cls-opt --cls-lower %s | cls-translate --mlir-to-llvmir | FileCheck %s
// RUN: not cls-translate --mlir-to-llvmir %s 2>&1 | FileCheck %s --check-prefix=UNLOWERED

// UNLOWERED: error: cannot be converted to LLVM IR

// CHECK: @cls.vmts = internal constant
cls.class @Shape size 8 align 8

// CHECK: define dso_local i1 @is_shape(ptr %[[OBJECT:.+]])
// CHECK: %[[VMT:.+]] = load ptr, ptr %[[OBJECT]]
// CHECK: icmp eq ptr %[[VMT]], getelementptr {{.*}}@cls.vmts
func.func @is_shape(%object: !cls.ref<@Shape>) -> i1 {
  %result = cls.is nonnil %object, [@Shape] : !cls.ref<@Shape>
  return %result : i1
}
