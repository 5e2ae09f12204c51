// RUN: cls-opt %s --specialize-methods | FileCheck %s

!base = !cls.ref<@Base>

cls.class @Base size 8 align 8 {
  slot <"step" = @base_step>
}
cls.class @Leaf : @Base size 8 align 8 {
  slot <"step" = @leaf_step>
}
cls.global @registry align 8 = <8 addresses [<0 = @Base>]>
func.func private @base_step(!base)
func.func private @leaf_step(!base)
func.func private @plain(%self: !base) {
  return
}

// CHECK-LABEL: func private @inner.Leaf
// CHECK-SAME: (%[[SELF:.+]]: !cls.ref<@Base>, %[[OTHER:.+]]: !cls.ref<@Base>)
// CHECK-NEXT: cls.check_nil %[[SELF]]
// CHECK-NEXT: call @leaf_step(%[[SELF]])
// CHECK-NEXT: cls.method_call %[[OTHER]]
// CHECK-LABEL: func private @inner(
// CHECK-NEXT: cls.check_nil accessed
// CHECK-COUNT-2: cls.method_call
func.func private @inner(%self: !base, %other: !base) {
  cls.check_nil accessed %self : !base
  cls.method_call %self, @Base["step"](%self) : !base, (!base) -> ()
  cls.method_call %other, @Base["step"](%other) : !base, (!base) -> ()
  return
}

// CHECK-LABEL: func private @outer.Leaf
// CHECK-NEXT: call @inner.Leaf
// CHECK-NEXT: call @inner(
func.func private @outer(%self: !base, %other: !base) {
  call @inner(%self, %other) : (!base, !base) -> ()
  call @inner(%other, %self) : (!base, !base) -> ()
  return
}

// CHECK-LABEL: func @main
// CHECK: call @outer.Leaf
// CHECK-NEXT: call @outer(
// CHECK-NEXT: call @plain(
func.func @main(%any: !base) {
  %vmt = cls.vmt_addr @Leaf
  %leaf = cls.new %vmt : !cls.vmt<@Leaf>
  %self = cls.upcast %leaf : !cls.ref<@Leaf> to !base
  call @outer(%self, %any) : (!base, !base) -> ()
  call @outer(%any, %any) : (!base, !base) -> ()
  call @plain(%self) : (!base) -> ()
  return
}

// The declared type is only a guess.
// CHECK-LABEL: func @likely_class
// CHECK: cls.is exact %{{.+}}, [@Leaf]
// CHECK: call @inner.Leaf
// CHECK: call @inner(
func.func @likely_class(%leaf: !cls.ref<@Leaf>) {
  %self = cls.upcast %leaf : !cls.ref<@Leaf> to !base
  call @inner(%self, %self) : (!base, !base) -> ()
  return
}
