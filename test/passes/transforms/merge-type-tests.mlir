// RUN: cls-opt %s --merge-type-tests=shortest=2 | FileCheck %s
// RUN: cls-opt %s --merge-type-tests | FileCheck %s --check-prefix=SHORT

// SHORT-NOT: cls.classify

!root = !cls.ref<@Root>
cls.class @Root size 8 align 8
cls.class @Cat : @Root size 8 align 8
cls.class @Dog : @Root size 8 align 8
func.func private @effect()

// CHECK-LABEL: func @chain
// CHECK-SAME: (%[[X:.+]]: !cls.ref<@Root>)
// CHECK: %[[TWO:.+]] = arith.constant 2
// CHECK: %[[NIL:.+]] = cls.equal %[[X]]
// CHECK-NEXT: cf.cond_br %[[NIL]], ^[[DONE:.+]](%[[TWO]] : i32)
// CHECK: %[[ARM:.+]] = cls.classify %[[X]], [@Cat, @Dog]
// CHECK-NEXT: cf.switch %[[ARM]]
// CHECK-NEXT: default: ^[[DONE]](%[[TWO]] : i32)
// CHECK-NOT: cls.is
func.func @chain(%x: !root) -> i32 {
  %zero = arith.constant 0 : i32
  %cat = cls.is %x, [@Cat] : !root
  cf.cond_br %cat, ^done(%zero : i32), ^next
^next:
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %dog = cls.is %x, [@Dog] : !root
  cf.cond_br %dog, ^done(%one : i32), ^done(%two : i32)
^done(%result: i32):
  return %result : i32
}

// CHECK-LABEL: func @loaded_again
// CHECK-NOT: cls.equal
// CHECK: cls.classify
func.func @loaded_again(%address: !llvm.ptr) {
  %x = llvm.load %address : !llvm.ptr -> !root
  %cat = cls.is nonnil %x, [@Cat] : !root
  cf.cond_br %cat, ^done, ^next
^next:
  %y = llvm.load %address : !llvm.ptr -> !root
  %dog = cls.is nonnil %y, [@Dog] : !root
  cf.cond_br %dog, ^done, ^done
^done:
  return
}

// CHECK-LABEL: func @stored_since
// CHECK-NOT: cls.classify
func.func @stored_since(%address: !llvm.ptr, %other: !root) {
  %x = llvm.load %address : !llvm.ptr -> !root
  llvm.store %other, %address : !root, !llvm.ptr
  %cat = cls.is %x, [@Cat] : !root
  cf.cond_br %cat, ^done, ^next
^next:
  %y = llvm.load %address : !llvm.ptr -> !root
  %dog = cls.is %y, [@Dog] : !root
  cf.cond_br %dog, ^done, ^done
^done:
  return
}

// CHECK-LABEL: func @effect_or_other_value
// CHECK-NOT: cls.classify
func.func @effect_or_other_value(%x: !root, %y: !root) {
  %cat = cls.is %x, [@Cat] : !root
  cf.cond_br %cat, ^done, ^second
^second:
  call @effect() : () -> ()
  %dog = cls.is %x, [@Dog] : !root
  cf.cond_br %dog, ^done, ^third
^third:
  %other = cls.is %y, [@Cat] : !root
  cf.cond_br %other, ^done, ^done
^done:
  return
}
