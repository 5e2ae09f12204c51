// RUN: cls-opt %s --split-input-file --pin-rounding | FileCheck %s

func.func private @clsc_set_rounding_mode()

// CHECK-LABEL: func @changes_mode
// CHECK-NEXT: %[[A:.+]] = call @clsc_pin_f64
// CHECK-NEXT: %[[SQUARE:.+]] = arith.mulf %[[A]], %[[A]]
// CHECK-NEXT: cls.check_float mul(%[[A]], %[[A]])
// CHECK-NEXT: %[[SUM:.+]] = arith.addf %{{.+}}, %[[SQUARE]]
// CHECK-NEXT: call @clsc_pin_f64(%[[SUM]])
// CHECK-NEXT: call @clsc_set_rounding_mode
// CHECK-NEXT: %[[AGAIN:.+]] = call @clsc_pin_f64(%[[SUM]])
// CHECK-NEXT: %[[NARROW:.+]] = arith.truncf %[[AGAIN]]
// CHECK-NEXT: call @clsc_pin_f32(%[[NARROW]])
// CHECK-NEXT: return
func.func @changes_mode(%a: f64) -> f32 {
  %square = arith.mulf %a, %a : f64
  cls.check_float mul(%a, %a) = %square : (f64, f64) -> f64
  %sum = arith.addf %a, %square : f64
  call @clsc_set_rounding_mode() : () -> ()
  %narrow = arith.truncf %sum : f64 to f32
  return %narrow : f32
}

// -----

// CHECK-LABEL: func @keeps_mode
// CHECK-NOT: call
func.func @keeps_mode(%a: f64) -> f64 {
  %square = arith.mulf %a, %a : f64
  return %square : f64
}
