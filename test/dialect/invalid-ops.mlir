// Each mistake inside a function has its message.
// RUN: cls-opt %s --split-input-file --verify-diagnostics

cls.class @Shape size 8 align 8
func.func @f() {
  // expected-error @+1 {{@Shape is not a global or a function}}
  cls.address_of @Shape
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{@f is not a class}}
  cls.vmt_addr @f
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f() {
  // expected-error @+1 {{@Shape has no table at that offset}}
  cls.table_addr @Shape at 8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot hold 'index'}}
  cls.local index align 8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{alignment must be a power of two}}
  cls.local i32 align 0
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Circle is not a class}}
  cls.delete %object, @Circle : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Shape has no field "side"}}
  cls.field_addr %object, @Shape["side"] : !cls.ref<@Shape>
  return
}

// -----

func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Shape is not a class}}
  cls.vmt_of %object : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
cls.interface @Printable ["print"]
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Shape does not implement @Printable}}
  cls.interface_of %object, @Shape[@Printable] : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Shape has no method "area"}}
  cls.method_addr %object, @Shape["area"] : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
cls.interface @Printable ["print"]
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Printable is not a class}}
  cls.method_call %object, @Printable["print"]() : !cls.ref<@Shape>, () -> ()
  return
}

// -----

cls.interface @Printable ["print"]
func.func @f(%value: !cls.interface<@Printable>) {
  // expected-error @+1 {{@Printable has no method "draw"}}
  cls.method_call %value, @Printable["draw"]() : !cls.interface<@Printable>, () -> ()
  return
}

// -----

cls.interface @Printable ["print"]
func.func @f(%value: !cls.interface<@Printable>) {
  // expected-error @+1 {{@Printable is not counted}}
  cls.retain %value : !cls.interface<@Printable>
  return
}

// -----

func.func @f(%text: !llvm.ptr) {
  // expected-error @+1 {{needs a destroy function for a pointer, and none for an interface}}
  cls.release %text : !llvm.ptr
  return
}

// -----

func.func private @free(i32)
func.func @f(%text: !llvm.ptr) {
  // expected-error @+1 {{@free must take a pointer and return nothing}}
  cls.release %text, @free : !llvm.ptr
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{needs at least one class}}
  cls.is %object, [] : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Circle is not a class}}
  cls.is %object, [@Shape, @Circle] : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Circle is not a class}}
  cls.classify %object, [@Circle] : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Circle is not a class}}
  cls.as %object, @Circle : !cls.ref<@Shape>
  return
}

// -----

func.func @f(%object: !cls.ref<@Shape>, %vmt: !cls.vmt<@Shape>) {
  // expected-error @+1 {{@Shape is not a class}}
  cls.is_dynamic %object, %vmt : !cls.ref<@Shape>, !cls.vmt<@Shape>
  return
}

// -----

func.func @f(%object: !cls.ref<@Shape>, %vmt: !cls.vmt<@Shape>) {
  // expected-error @+1 {{@Shape is not a class}}
  cls.as_dynamic %object, %vmt : !cls.ref<@Shape>, !cls.vmt<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Shape is not an interface}}
  cls.supports %object, @Shape : !cls.ref<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{cannot change the kind of reference}}
  cls.upcast %object : !cls.ref<@Shape> to !cls.vmt<@Shape>
  return
}

// -----

cls.class @Shape size 8 align 8
cls.class @Circle : @Shape size 8 align 8
func.func @f(%object: !cls.ref<@Shape>) {
  // expected-error @+1 {{@Circle is not an ancestor of @Shape}}
  cls.upcast %object : !cls.ref<@Shape> to !cls.ref<@Circle>
  return
}

// -----

func.func @f(%code: !llvm.ptr) {
  // expected-error @+1 {{has fewer arguments than named parameters}}
  cls.call %code() fixed 1 : () -> ()
  return
}

// -----

func.func @f(%code: !llvm.ptr) {
  // expected-error @+1 {{needs attributes for all arguments or for none}}
  cls.call %code() {arg_attrs = [{}]} : () -> ()
  return
}

// -----

func.func @f(%code: !llvm.ptr) {
  // expected-error @+1 {{"cls.by_value" must be an aggregate on a pointer parameter}}
  cls.call %code(%code) {arg_attrs = [{cls.by_value}]} : (!llvm.ptr) -> ()
  return
}

// -----

// expected-error @+1 {{"cls.by_value" must be an aggregate on a pointer parameter}}
func.func private @f(i32 {cls.by_value = #cls.aggregate<8 align 8 [<f64 at 0>]>})

// -----

// expected-error @+1 {{"cls.result" must be on the first parameter, with no other result}}
func.func private @f(!llvm.ptr {cls.result = #cls.aggregate<8 align 8 [<f64 at 0>]>}) -> i32

// -----

// expected-error @+1 {{alignment must be a power of two}}
func.func private @f(!llvm.ptr {cls.result = #cls.aggregate<8 align 6>})

// -----

// expected-error @+1 {{is not a scalar inside the aggregate}}
func.func private @f(!llvm.ptr {cls.result = #cls.aggregate<8 align 8 [<i8 at 8>]>})

// -----

func.func @f(%x: f64) {
  // expected-error @+1 {{needs two inputs}}
  cls.check_float div(%x) = %x : (f64) -> f64
  return
}

// -----

func.func @f(%x: f64) {
  // expected-error @+1 {{needs one input}}
  cls.check_float sqrt(%x, %x) = %x : (f64, f64) -> f64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{body must have no arguments}}
  cls.try {
  ^entry(%x: i32):
    cls.yield
  } to ^done unwind ^done
^done:
  return
}

// -----

func.func @f() {
  %x = cls.try -> i32 {
    // expected-error @+1 {{operands must match the results of the 'cls.try'}}
    cls.yield
  } to ^done unwind ^done
^done:
  return
}
