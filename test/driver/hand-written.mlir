// A module that no front end made compiles and runs.

// RUN: clsc --run %s -O0 | FileCheck %s
// RUN: clsc --run %s | FileCheck %s
// RUN: clsc --run %s --target=aarch64 --type-tests=walk | FileCheck %s
// RUN: clsc --run %s --llvm=-clsc-part-size=1 | FileCheck %s

// CHECK:      sides 0, round 1
// CHECK-NEXT: sides 4, round 0

module attributes {cls.entry = @entry, cls.version = 1 : i32} {
  cls.class @Shape size 8 align 8 {
    slot <"sides">
  }
  cls.class @Circle : @Shape size 8 align 8 {
    slot <"sides" = @none>
  }
  cls.class @Square : @Shape size 8 align 8 {
    slot <"sides" = @four>
  }
  cls.global "private" constant @format align 1 = <20 bytes "sides %d, round %d\0A">
  func.func private @printf(!llvm.ptr) -> i32

  func.func private @none(%self: !cls.ref<@Circle>) -> i32 {
    %sides = arith.constant 0 : i32
    return %sides : i32
  }

  func.func private @four(%self: !cls.ref<@Square>) -> i32 {
    %sides = arith.constant 4 : i32
    return %sides : i32
  }

  func.func private @describe(%shape: !cls.ref<@Shape>) {
    %sides = cls.method_call %shape, @Shape["sides"](%shape)
        : !cls.ref<@Shape>, (!cls.ref<@Shape>) -> i32
    %is_circle = cls.is %shape, [@Circle] : !cls.ref<@Shape>
    %round = arith.extui %is_circle : i1 to i32
    %printf = cls.address_of @printf
    %format = cls.address_of @format
    %length = cls.call %printf(%format, %sides, %round) fixed 1
        : (!llvm.ptr, i32, i32) -> i32
    return
  }

  func.func @entry() {
    %circles = cls.vmt_addr @Circle
    %circle = cls.new %circles : !cls.vmt<@Circle>
    %first = cls.upcast %circle : !cls.ref<@Circle> to !cls.ref<@Shape>
    call @describe(%first) : (!cls.ref<@Shape>) -> ()
    %squares = cls.vmt_addr @Square
    %square = cls.new %squares : !cls.vmt<@Square>
    %second = cls.upcast %square : !cls.ref<@Square> to !cls.ref<@Shape>
    call @describe(%second) : (!cls.ref<@Shape>) -> ()
    return
  }
}
