// Every op prints as it is written, also after a trip through the generic form
// and through bytecode.
// RUN: grep -v '^ *//' %s | grep . > %t.expected
// RUN: cls-opt %s | grep . | diff %t.expected -
// RUN: cls-opt %s --mlir-print-op-generic | cls-opt | grep . | diff %t.expected -
// RUN: cls-opt %s --emit-bytecode | cls-opt | grep . | diff %t.expected -

module attributes {cls.entry = @entry, cls.libraries = ["m"], cls.version = 1 : i32} {
  cls.interface counted @Unknown identity "unknown" ["query", "add_ref", "release"]
  cls.interface counted @Printable : @Unknown ["query", "add_ref", "release", "print"]
  cls.class @Empty size 16 align 8 vmt_offset 8 position 32
  cls.class @Shape size 8 align 8 {
    header <8>
    slot <"area">
  }
  cls.class @Circle : @Shape size 24 align 8 {
    header <8 addresses [<0 = @greeting + 1>]>
    field <"radius" : f64 at 16>
    slot <"area" = @area pinned>
    implements <@Printable at 8 [abstract, abstract, abstract, @area]>
  }
  cls.global "private" constant @greeting align 1 = <6 bytes "hell\FF">
  cls.global "private" thread_local @depth : i32 align 4 = <4>
  cls.global @table align 8 = <16 addresses [<0 = @Circle>, <8 = @area + -4>]>
  cls.global "private" @environ align 8
  func.func private @area(!cls.ref<@Circle>) -> f64
  func.func private @free(!llvm.ptr) attributes {cls.never_raises}
  func.func private @pair(!llvm.ptr {cls.result = #cls.aggregate<100 align 4>}, !llvm.ptr {cls.by_value = #cls.aggregate<16 align 8 [<f64 at 0>, <i32 at 8>]>})
  func.func @entry() {
    %0 = cls.address_of @greeting
    %1 = cls.vmt_addr @Circle
    %2 = cls.table_addr @Circle at 8
    %3 = cls.local !cls.ref<@Circle> align 8
    %4 = cls.new %1 : !cls.vmt<@Circle>
    %5 = cls.init %0, %1 : !cls.vmt<@Circle>
    llvm.store %4, %3 : !cls.ref<@Circle>, !llvm.ptr
    %6 = llvm.load %3 : !llvm.ptr -> !cls.ref<@Circle>
    %7 = cls.nil : !cls.ref<@Shape>
    %8 = cls.equal %4, %7 : !cls.ref<@Circle>, !cls.ref<@Shape>
    %9 = cls.field_addr %4, @Circle["radius"] : !cls.ref<@Circle>
    %10 = cls.vmt_of %4 : !cls.ref<@Circle>
    %11 = cls.interface_of %4, @Circle[@Printable] : !cls.ref<@Circle>
    %12 = cls.object_of %11 : !cls.interface<@Printable> to !cls.ref<@Shape>
    %13 = cls.method_addr %11, @Printable["print"] : !cls.interface<@Printable>
    %14 = cls.method_call %12, @Shape["area"](%12) : !cls.ref<@Shape>, (!cls.ref<@Shape>) -> f64
    %15 = cls.elements %0
    cls.retain %0 : !llvm.ptr
    cls.release %0, @free : !llvm.ptr
    cls.release %11 : !cls.interface<@Printable>
    cls.delete %4 : !cls.ref<@Circle>
    cls.delete %4, @Circle : !cls.ref<@Circle>
    return
  }
  func.func @tests(%arg0: !cls.ref<@Shape>, %arg1: !cls.vmt<@Shape>) {
    %0 = cls.is %arg0, [@Circle, @Shape] : !cls.ref<@Shape>
    %1 = cls.is nonnil exact %arg1, [@Circle] : !cls.vmt<@Shape>
    %2 = cls.is_dynamic %arg0, %arg1 : !cls.ref<@Shape>, !cls.vmt<@Shape>
    %3 = cls.classify %arg0, [@Circle, @Shape] : !cls.ref<@Shape>
    %4 = cls.as %arg0, @Circle : !cls.ref<@Shape>
    %5 = cls.as_dynamic %arg0, %arg1 : !cls.ref<@Shape>, !cls.vmt<@Shape>
    %6 = cls.supports %arg0, @Printable : !cls.ref<@Shape>
    %7 = cls.upcast %4 : !cls.ref<@Circle> to !cls.ref<@Shape>
    %8 = cls.cast %arg0 : !cls.ref<@Shape> to !llvm.ptr
    %9 = cls.cast proven %arg0 : !cls.ref<@Shape> to !cls.ref<@Circle>
    return
  }
  func.func @control(%arg0: !llvm.ptr, %arg1: i1, %arg2: f64) -> i32 {
    cls.check %arg1, 201
    cls.check_nil accessed %arg0 : !llvm.ptr
    cls.check_float div(%arg2, %arg2) = %arg2 : (f64, f64) -> f64
    cls.check_float inputs_only sqrt(%arg2) = %arg2 : (f64) -> f64
    %0 = cls.try only_frees -> i32 {
      %2 = cls.call %arg0(%arg0, %arg2) fixed 1 : (!llvm.ptr, f64) -> i32
      cls.yield %2 : i32
    } to ^bb1 unwind ^bb2(%arg1 : i1)
  ^bb1:  // pred: ^bb0
    return %0 : i32
  ^bb2(%1: i1):  // pred: ^bb0
    cls.raise
    cls.unreachable
  }
}
