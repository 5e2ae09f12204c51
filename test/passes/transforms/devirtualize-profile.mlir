// RUN: cls-opt %s --devirtualize='guards=2 hot-targets=0' | FileCheck %s

!root = !cls.ref<@Root>
cls.class @Root size 8 align 8 { slot <"run"> }
cls.class @A : @Root size 8 align 8 { slot <"run" = @a> }
cls.class @B : @Root size 8 align 8 { slot <"run" = @b> }
cls.class @C : @Root size 8 align 8 { slot <"run" = @c> }
cls.class @D : @Root size 8 align 8 { slot <"run" = @d> }
cls.global @all align 8 = <32 addresses [<0 = @A>, <8 = @B>, <16 = @C>, <24 = @D>]>
func.func private @a(!root)
func.func private @b(!root)
func.func private @c(!root)
func.func private @d(!root)

// CHECK-LABEL: func @hottest_first
// CHECK: cls.is {{.*}}[@D]
// CHECK-NEXT: weights([71, 31])
// CHECK: cls.is {{.*}}[@B]
// CHECK-NOT: cls.is
// CHECK: cls.method_call
func.func @hottest_first(%x: !root) {
  cls.method_call %x, @Root["run"](%x) {cls.receivers = {A = 2, B = 28, D = 70}} : !root, (!root) -> ()
  return
}

// CHECK-LABEL: func @never_ran
// CHECK-NEXT: cls.method_call
func.func @never_ran(%x: !root) {
  cls.method_call %x, @Root["run"](%x) {cls.receivers = {}} : !root, (!root) -> ()
  return
}

// CHECK-LABEL: func @no_profile
// CHECK-NEXT: cls.method_call
func.func @no_profile(%x: !root) {
  cls.method_call %x, @Root["run"](%x) : !root, (!root) -> ()
  return
}
