// Each call that is still in the program counts once, however it was copied.

// RUN: clsc %s --emit=cls-opt -o %t.counted --stats=%t.json \
// RUN:   --pass-pipeline='inline-calls,devirtualize{analysis=rta guards=1 hot-targets=0},inline-calls,prune'
// RUN: FileCheck %s < %t.json

// CHECK:      "all": {
// CHECK-NEXT:   "at-most-3-targets": 2,
// CHECK-NEXT:   "direct": 1,
// CHECK-NEXT:   "guarded": 1,
// CHECK-NEXT:   "guarded-by-targets": {
// CHECK-NEXT:     "2": 1
// CHECK-NEXT:   },
// CHECK-NEXT:   "guarded-with-fallback": 1,
// CHECK-NEXT:   "indirect": 1,
// CHECK-NEXT:   "percent": {
// CHECK-NEXT:     "at-most-3-targets": 50,
// CHECK:        "total": 4
// CHECK:      "interface": {
// CHECK:        "guarded-with-fallback": 1,
// CHECK:        "total": 1
// CHECK:      "virtual": {
// CHECK:        "total": 3

// RUN: clsc %s --emit=cls-opt -o %t -O0 --stats 2>&1 | FileCheck %s --check-prefix=NONE
// NONE:      "at-most-3-targets": 0,
// NONE:      "indirect": 4,

// A pipeline that names `cls-optimize` gets the options, unless it has its own.
// RUN: clsc %s --emit=cls-opt -o %t --stats --devirtualize=none \
// RUN:   --pass-pipeline=cls-optimize 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: clsc %s --emit=cls-opt -o %t --stats --devirtualize=rta \
// RUN:   --pass-pipeline='cls-optimize{devirtualize=none}' 2>&1 | FileCheck %s --check-prefix=NONE

// Nothing is left of the call of `one` here, nor of the function that held it.
// RUN: clsc %s --emit=cls-opt -o %t --stats \
// RUN:   --pass-pipeline='devirtualize{analysis=rta guards=1 hot-targets=0},inline-calls,prune' 2>&1 \
// RUN:   | FileCheck %s

// Counting changes nothing.
// RUN: clsc %s --emit=cls-opt -o %t.plain \
// RUN:   --pass-pipeline='inline-calls,devirtualize{analysis=rta guards=1 hot-targets=0},inline-calls,prune'
// RUN: cmp %t.plain %t.counted
// RUN: clsc %{source-root}/docs/examples/shapes.pas -O2 -g -o %t.plain
// RUN: clsc %{source-root}/docs/examples/shapes.pas -O2 -g -o %t.counted --stats=%t.json
// RUN: cmp %t.plain %t.counted

!base = !cls.ref<@A>
!port = !cls.interface<@Port>

cls.interface @Port ["put"]
cls.class @A size 8 align 8 {
  slot <"one" = @empty>
  slot <"two" = @a>
  slot <"three" = @a>
}
cls.class @B : @A size 8 align 8 {
  slot <"one" = @empty>
  slot <"two" = @b>
  slot <"three" = @b>
}
cls.class @C : @A size 16 align 8 {
  slot <"one" = @empty>
  slot <"two" = @a>
  slot <"three" = @c>
  implements <@Port at 8 [@c]>
}
cls.global @classes align 8 = <24 addresses [<0 = @A>, <8 = @B>, <16 = @C>]>

func.func private @a(!base)
func.func private @b(!base)
func.func private @c(!base)
func.func private @empty(%self: !base) {
  return
}

func.func private @inlined_twice(%object: !base) {
  cls.method_call %object, @A["two"](%object) : !base, (!base) -> ()
  return
}

func.func private @vanishes(%object: !base) {
  cls.method_call %object, @A["one"](%object) : !base, (!base) -> ()
  return
}

func.func private @unreached(%object: !base) {
  cls.method_call %object, @A["three"](%object) : !base, (!base) -> ()
  return
}

func.func @start(%first: !base, %second: !base, %port: !port) {
  call @vanishes(%first) : (!base) -> ()
  call @inlined_twice(%first) : (!base) -> ()
  call @inlined_twice(%second) : (!base) -> ()
  cls.method_call %second, @A["three"](%second) : !base, (!base) -> ()
  cls.method_call %port, @Port["put"](%port) : !port, (!port) -> ()
  return
}
