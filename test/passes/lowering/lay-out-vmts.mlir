// RUN: cls-opt %s --lay-out-vmts | FileCheck %s
// RUN: cls-opt %s --lay-out-vmts=display | FileCheck %s --check-prefix=DISPLAY
// RUN: not cls-opt %s --lay-out-vmts --lay-out-vmts 2>&1 | FileCheck %s --check-prefix=TWICE

// TWICE: error: the VMTs are already laid out

cls.interface @Base ["print"]
cls.interface @Derived : @Base ["print", "indent"]

// Preorder puts @Circle before @Other, and empty VMTs have their own addresses.
// CHECK: cls.class @Shape {{.*}} position 40
// CHECK: cls.class @Other {{.*}} position 152
// CHECK: cls.class @Another {{.*}} position 192
// CHECK: cls.class @Circle {{.*}} position 96
// DISPLAY: module attributes {cls.displays}
// DISPLAY: cls.class @Shape {{.*}} position 64
cls.class @Shape size 8 align 8 {
  header <8 addresses [<0 = @Other>]>
  slot <"area">
}
cls.class @Other size 8 align 8
cls.class @Another size 8 align 8
cls.class @Circle : @Shape size 16 align 8 {
  header <8 bytes "name">
  slot <"area" = @method>
  implements <@Base at 8 [@method]>
  implements <@Derived at 8 [@method, abstract]>
}
func.func private @method(!cls.ref<@Circle>, i32) -> i32

// CHECK: cls.global @registry align 8 = <16 addresses [<0 = @cls.vmts + 100>, <8 = @method>]>
cls.global @registry align 8 = <16 addresses [<0 = @Circle + 4>, <8 = @method>]>

// CHECK: func private @method.thunk.8(%[[SELF:.+]]: !cls.ref<@Circle>, %[[X:.+]]: i32)
// CHECK: llvm.getelementptr %{{.+}}[-8]
// CHECK: call @method(%{{.+}}, %[[X]])

// CHECK: constant @cls.vmts align 8 = <192 bytes "{{.*}}name{{.*}}" addresses [
// CHECK-SAME: <40 = @cls.vmts + 152>, <48 = @clsc_abstract_error>,
// CHECK-SAME: <56 = @cls.tables + 16>, <88 = @cls.vmts + 40>, <104 = @method>]>

// The two implementations share one table.
// CHECK: constant @cls.tables align 8 = <32 bytes "{{.*}}\08" addresses [
// CHECK-SAME: <16 = @method.thunk.8>, <24 = @clsc_abstract_error>]>
