// RUN: sed s/TRIPLE/x86_64-linux-gnu/ %s | cls-opt --apply-c-abi | FileCheck %s --check-prefixes=CHECK,X64
// RUN: sed s/TRIPLE/i686-linux-gnu/ %s | cls-opt --apply-c-abi | FileCheck %s --check-prefixes=CHECK,I386
// RUN: sed s/TRIPLE/aarch64-linux-gnu/ %s | cls-opt --apply-c-abi | FileCheck %s --check-prefixes=CHECK,A64
// RUN: sed s/TRIPLE/arm-linux-gnueabihf/ %s | cls-opt --apply-c-abi | FileCheck %s --check-prefixes=CHECK,ARM
// RUN: sed s/TRIPLE/riscv64-linux-gnu/ %s | not cls-opt --apply-c-abi 2>&1 | FileCheck %s --check-prefix=OTHER

// OTHER: error: the C calling convention of 'riscv64' is not known

#mixed = #cls.aggregate<16 align 8 [<f64 at 0>, <i32 at 8>]>
#floats = #cls.aggregate<12 align 4 [<f32 at 0>, <f32 at 4>, <f32 at 8>]>
#union = #cls.aggregate<4 align 4 [<f32 at 0>, <i32 at 0>]>
#packed = #cls.aggregate<5 align 1 [<i8 at 0>, <i32 at 1>]>
#extended = #cls.aggregate<16 align 16 [<f80 at 0>]>

module attributes {llvm.target_triple = "TRIPLE"} {
  // X64: @mixed(f64, i64) -> !llvm.struct<(f64, i64)>
  // I386: @mixed(!llvm.ptr {llvm.sret = {{.+}}}, !llvm.ptr {llvm.align = 4 : i64, llvm.byval = !llvm.array<16 x i8>})
  // A64: @mixed(!llvm.array<2 x i64>) -> !llvm.array<2 x i64>
  // ARM: @mixed(!llvm.ptr {llvm.sret = {{.+}}}, !llvm.array<2 x i64>)
  func.func private @mixed(!llvm.ptr {cls.result = #mixed}, !llvm.ptr {cls.by_value = #mixed})

  // X64: @floats(f64, f64)
  // A64: @floats(!llvm.array<3 x f32>)
  // ARM: @floats(!llvm.array<3 x f32>)
  func.func private @floats(!llvm.ptr {cls.by_value = #floats})

  // X64: @union() -> i64
  // A64: @union() -> i64
  // ARM: @union() -> i32
  func.func private @union(!llvm.ptr {cls.result = #union})

  // X64: @packed(!llvm.ptr {llvm.align = 8 : i64, llvm.byval
  // ARM: @packed(!llvm.array<2 x i32>)
  func.func private @packed(!llvm.ptr {cls.by_value = #packed})

  // X64: @extended(!llvm.ptr {llvm.align = 16 : i64, llvm.byval = {{.+}}}) -> f80
  func.func private @extended(!llvm.ptr {cls.result = #extended}, !llvm.ptr {cls.by_value = #extended})

  // X64: @no_register_left(i32, i32, i32, i32, i32, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval
  func.func private @no_register_left(i32, i32, i32, i32, i32, i32, !llvm.ptr {cls.by_value = #mixed})

  // A64: @large(!llvm.ptr){{$}}
  // ARM: @large(!llvm.ptr {llvm.align = 4 : i64, llvm.byval
  func.func private @large(!llvm.ptr {cls.by_value = #cls.aggregate<100 align 2>})

  // CHECK: @scalars(!llvm.ptr, i8 {llvm.signext}) -> f64
  func.func private @scalars(!llvm.ptr, i8 {llvm.signext}) -> f64

  // CHECK-LABEL: func @variadic
  // X64: cls.call {{.+}} fixed 2 {{.+}} : (f64, f64, i32) -> ()
  // ARM: cls.call {{.+}} fixed 1 {{.+}} : (!llvm.array<3 x i32>, i32) -> ()
  func.func @variadic(%code: !llvm.ptr, %record: !llvm.ptr, %x: i32) {
    cls.call %code(%record, %x) fixed 1 {arg_attrs = [{cls.by_value = #floats}, {}]}
        : (!llvm.ptr, i32) -> ()
    return
  }
}
