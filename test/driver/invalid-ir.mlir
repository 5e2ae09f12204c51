// RUN: not clsc %s -o %t 2>&1 | FileCheck %s --strict-whitespace

func.func @answer() -> i32 {
  // CHECK: invalid-ir.mlir:[[#@LINE+3]]:10: error: use of undeclared SSA value
  // CHECK-NEXT: {{^}}  return %missing : i32
  // CHECK-NEXT: {{^}}         ^
  return %missing : i32
}
