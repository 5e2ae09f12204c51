// A program written in cls, with no front end, runs on every target.
// RUN: clsc -O0 --run %s | FileCheck %s
// RUN: clsc -O2 --run %s | FileCheck %s
// RUN: clsc -O0 --target=i686-linux-gnu --run %s | FileCheck %s
// RUN: clsc -O2 --target=aarch64-linux-gnu --run %s | FileCheck %s
// RUN: clsc -O2 --target=arm-linux-gnueabihf --run %s | FileCheck %s

!shape = !cls.ref<@Shape>
!square = !cls.ref<@Square>
!counted = !cls.interface<@Counted>

module attributes {cls.entry = @entry, cls.finalizer = @finalizer} {
  cls.interface counted @Counted ["query", "add_ref", "release"]
  cls.class @Shape size 8 align 8 {
    slot <"area">
  }
  cls.class @Square : @Shape size 24 align 8 {
    field <"side" : i32 at 16>
    slot <"area" = @square_area>
    implements <@Counted at 8 [abstract, @grow, @square_area]>
  }
  cls.class @Circle : @Shape size 8 align 8 {
    slot <"area">
  }

  cls.global "private" constant @format align 1 = <4 bytes "%d\0A">
  cls.global "private" thread_local @status : i32 align 4 = <4 bytes "\07">
  func.func private @printf()

  func.func private @show(%number: i32) {
    %printf = cls.address_of @printf
    %format = cls.address_of @format
    cls.call %printf(%format, %number) fixed 1 : (!llvm.ptr, i32) -> i32
    return
  }

  func.func private @square_area(%self: !square) -> i32 {
    %field = cls.field_addr %self, @Square["side"] : !square
    %side = llvm.load %field : !llvm.ptr -> i32
    %area = arith.muli %side, %side : i32
    return %area : i32
  }

  func.func private @grow(%self: !square) -> i32 {
    %field = cls.field_addr %self, @Square["side"] : !square
    %side = llvm.load %field : !llvm.ptr -> i32
    %three = arith.constant 3 : i32
    %longer = arith.addi %side, %three : i32
    llvm.store %longer, %field : i32, !llvm.ptr
    return %longer : i32
  }

  // Shows the area, or else `fallback`.
  func.func private @show_area(%shape: !shape, %fallback: i32) {
    %area = cls.try -> i32 {
      cls.check_nil accessed %shape : !shape
      %0 = cls.method_call %shape, @Shape["area"](%shape) : !shape, (!shape) -> i32
      cls.yield %0 : i32
    } to ^known unwind ^show(%fallback : i32)
  ^known:
    cf.br ^show(%area : i32)
  ^show(%number: i32):
    call @show(%number) : (i32) -> ()
    return
  }

  func.func @entry() {
    %minus1 = arith.constant -1 : i32
    %minus2 = arith.constant -2 : i32
    %minus3 = arith.constant -3 : i32

    // The retain reaches `grow` through a thunk.
    // CHECK: 9
    %vmt = cls.vmt_addr @Square
    %square = cls.new %vmt : !cls.vmt<@Square>
    %shape = cls.upcast %square : !square to !shape
    %counted = cls.supports %shape, @Counted : !shape
    cls.retain %counted : !counted
    call @show_area(%shape, %minus1) : (!shape, i32) -> ()

    // Nil, and an abstract method, fault.
    // CHECK-NEXT: -1
    // CHECK-NEXT: -2
    %nil = cls.nil : !shape
    call @show_area(%nil, %minus1) : (!shape, i32) -> ()
    %memory = cls.local i64 align 8
    %root = cls.vmt_addr @Shape
    %abstract = cls.init %memory, %root : !cls.vmt<@Shape>
    call @show_area(%abstract, %minus2) : (!shape, i32) -> ()

    // A failed cast passes through an inner handler that raises again.
    // CHECK-NEXT: -2
    // CHECK-NEXT: -3
    cls.try {
      cls.try {
        cls.as %nil, @Circle : !shape
        cls.as %shape, @Circle : !shape
        cls.yield
      } to ^passed unwind ^again
    ^passed:
      cls.yield
    ^again:
      func.call @show(%minus2) : (i32) -> ()
      cls.raise
      cls.unreachable
    } to ^done unwind ^caught
  ^caught:
    call @show(%minus3) : (i32) -> ()
    cf.br ^done
  ^done:
    cls.delete %square, @Square : !square
    return
  }

  // CHECK-NEXT: 7
  func.func @finalizer() {
    %address = cls.address_of @status
    %status = llvm.load %address : !llvm.ptr -> i32
    call @show(%status) : (i32) -> ()
    return
  }
}
