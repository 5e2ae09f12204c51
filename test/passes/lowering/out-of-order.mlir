// A pass that runs too early, or on what it cannot lower, says so.
// RUN: split-file %s %t
// RUN: cls-opt %t/objects.mlir --lay-out-vmts --lower-objects --verify-diagnostics
// RUN: cls-opt %t/convert.mlir --split-input-file --convert-cls-to-llvm --verify-diagnostics
// RUN: cls-opt %t/outside.mlir --cls-lower --verify-diagnostics
// RUN: cls-opt %t/exceptions.mlir --lower-exceptions --verify-diagnostics
// RUN: cls-opt %t/scalars.mlir --convert-scalars-to-llvm --verify-diagnostics

//--- objects.mlir
cls.class @Shape size 8 align 8
func.func @f(%shape: !cls.ref<@Shape>) {
  // expected-error @+1 {{must be expanded before 'lower-objects'}}
  cls.is %shape, [@Shape] : !cls.ref<@Shape>
  return
}

//--- convert.mlir
func.func @f(%ok: i1) {
  // expected-error @+1 {{must be lowered before 'convert-cls-to-llvm'}}
  cls.check %ok, 201
  return
}

// -----

// expected-error @+1 {{has a signature that LLVM cannot express}}
func.func private @f() -> (i32, i32)

//--- outside.mlir
%ok = arith.constant true
// expected-error @+1 {{must be lowered before 'convert-cls-to-llvm'}}
cls.check %ok, 201

//--- exceptions.mlir
// expected-error @+1 {{must be converted before 'lower-exceptions'}}
func.func private @f()

//--- scalars.mlir
llvm.func @f() {
  // expected-error @+1 {{failed to legalize operation 'cls.raise'}}
  cls.raise
  llvm.return
}
