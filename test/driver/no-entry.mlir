// RUN: clsc %s --emit=obj -o %t.o
// RUN: not clsc %s -o %t 2>&1 | FileCheck %s

// CHECK: no-entry.mlir:[[#@LINE+1]]:1: error: a program needs 'cls.entry' on its module
module {
  func.func @start() {
    return
  }
}
