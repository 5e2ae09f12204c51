// RUN: cls-opt %s --expand-checked-casts | FileCheck %s

cls.class @Shape size 8 align 8
cls.class @Circle : @Shape size 8 align 8

// CHECK-LABEL: func @known
// CHECK: %[[MATCHES:.+]] = cls.is %arg0, [@Circle]
// CHECK: %[[NIL:.+]] = cls.equal %arg0
// CHECK: %[[PASSES:.+]] = arith.ori %[[NIL]], %[[MATCHES]]
// CHECK: cls.check %[[PASSES]], 219
// CHECK: cls.cast proven %arg0 : !cls.ref<@Shape> to !cls.ref<@Circle>
func.func @known(%shape: !cls.ref<@Shape>) -> !cls.ref<@Circle> {
  %circle = cls.as %shape, @Circle : !cls.ref<@Shape>
  return %circle : !cls.ref<@Circle>
}

// The VMT's type may be forged, so the cast is not proven.
// CHECK-LABEL: func @dynamic
// CHECK: cls.is_dynamic %arg0, %arg1
// CHECK: cls.check %{{.+}}, 219
// CHECK: cls.cast %arg0
func.func @dynamic(%shape: !cls.ref<@Shape>, %vmt: !cls.vmt<@Circle>) {
  cls.as_dynamic %shape, %vmt : !cls.ref<@Shape>, !cls.vmt<@Circle>
  return
}
