// RUN: sed s/TRIPLE/x86_64-linux-gnu/ %s | cls-translate --cls-to-llvmir | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: sed s/TRIPLE/i686-linux-gnu/ %s | cls-translate --cls-to-llvmir | FileCheck %s --implicit-check-not=preserve_allcc

module attributes {llvm.target_triple = "TRIPLE"} {
  // WIDE: call preserve_allcc i32 @cls.float_error
  // WIDE: define internal preserve_allcc i32 @cls.float_error
  // CHECK: declare i32 @clsc_float_error
  // CHECK: memory(inaccessiblemem: readwrite)
  func.func @check(%a: f64) {
    cls.check_float add(%a, %a) = %a : (f64, f64) -> f64
    return
  }
}
