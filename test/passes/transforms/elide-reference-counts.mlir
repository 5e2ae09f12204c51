// RUN: cls-opt %s --split-input-file --elide-reference-counts | FileCheck %s

cls.interface counted @Unknown ["query", "add_ref", "release"]
func.func private @free(!llvm.ptr) attributes {cls.never_raises}
func.func private @outside() attributes {cls.never_raises}
func.func private @measure(!llvm.ptr) attributes {cls.keeps_counts, cls.never_raises}
func.func private @make() -> !llvm.ptr
func.func private @append(!llvm.ptr)
cls.global "private" @variable align 8 = <8>

// CHECK-LABEL: func @every_path
// CHECK-NOT: cls.retain
// CHECK-NOT: cls.release
func.func @every_path(%a: !llvm.ptr, %b: !llvm.ptr, %ok: i1) {
  cls.retain %a : !llvm.ptr
  cls.retain %b : !llvm.ptr
  cls.try {
    cls.check %ok, 201
    cls.yield
  } to ^done unwind ^failed
^done:
  cls.release %b, @free : !llvm.ptr
  cls.release %a, @free : !llvm.ptr
  return
^failed:
  cls.release %b, @free : !llvm.ptr
  cls.release %a, @free : !llvm.ptr
  cls.raise
  cls.unreachable
}

// CHECK-LABEL: func @count_may_be_seen
// CHECK-COUNT-3: cls.retain
func.func @count_may_be_seen(%a: !llvm.ptr, %other: !llvm.ptr, %ok: i1) {
  cls.retain %a : !llvm.ptr
  cls.release %other, @free : !llvm.ptr
  %first = llvm.load %a : !llvm.ptr -> i8
  cls.release %a, @free : !llvm.ptr
  cls.retain %a : !llvm.ptr
  call @outside() : () -> ()
  cls.release %a, @free : !llvm.ptr
  cls.retain %a : !llvm.ptr
  cls.check %ok, 201
  cls.release %a, @free : !llvm.ptr
  return
}

// CHECK-LABEL: func @one_path_keeps
// CHECK: cls.retain
// CHECK: cls.release
func.func @one_path_keeps(%a: !llvm.ptr, %keeps: i1) {
  cls.retain %a : !llvm.ptr
  cf.cond_br %keeps, ^keep, ^drop
^drop:
  cls.release %a, @free : !llvm.ptr
  return
^keep:
  return
}

// CHECK-LABEL: func @other_way_in
// CHECK: cls.retain
// CHECK: cls.release
func.func @other_way_in(%a: !llvm.ptr, %owned: i1) {
  cf.cond_br %owned, ^drop, ^take
^take:
  cls.retain %a : !llvm.ptr
  cf.br ^drop
^drop:
  cls.release %a, @free : !llvm.ptr
  return
}

// CHECK-LABEL: func @interface
// CHECK-NEXT: cls.retain
// CHECK-NEXT: cls.release
func.func @interface(%unknown: !cls.interface<@Unknown>) {
  cls.retain %unknown : !cls.interface<@Unknown>
  cls.release %unknown : !cls.interface<@Unknown>
  return
}

// CHECK-LABEL: func @runtime_keeps_counts
// CHECK-NEXT: call @measure
// CHECK-NEXT: return
func.func @runtime_keeps_counts(%a: !llvm.ptr) {
  cls.retain %a : !llvm.ptr
  call @measure(%a) : (!llvm.ptr) -> ()
  cls.release %a, @free : !llvm.ptr
  return
}

// CHECK-LABEL: func @move_to_variable
// CHECK-NOT: cls.retain
// CHECK: llvm.store
// CHECK-NEXT: cls.release
// CHECK-NEXT: return
func.func @move_to_variable() {
  %new = call @make() : () -> !llvm.ptr
  %variable = cls.address_of @variable
  cls.retain %new : !llvm.ptr
  %old = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  llvm.store %new, %variable : !llvm.ptr, !llvm.ptr
  cls.release %old, @free : !llvm.ptr
  cls.release %new, @free : !llvm.ptr
  return
}

// CHECK-LABEL: func @move_from_local
// CHECK-NOT: cls.retain
// CHECK-NOT: cls.release
func.func @move_from_local() -> !llvm.ptr {
  %local = cls.local !llvm.ptr align 8
  call @append(%local) : (!llvm.ptr) -> ()
  %result = llvm.load %local : !llvm.ptr -> !llvm.ptr
  cls.retain %result : !llvm.ptr
  %again = llvm.load %local : !llvm.ptr -> !llvm.ptr
  cls.release %again, @free : !llvm.ptr
  return %result : !llvm.ptr
}

// CHECK-LABEL: func private @held
// CHECK-NEXT: call @outside
// CHECK-NEXT: return
func.func private @held(%a: !llvm.ptr) {
  cls.retain %a : !llvm.ptr
  call @outside() : () -> ()
  cls.release %a, @free : !llvm.ptr
  return
}

// CHECK-LABEL: func private @borrowed
// CHECK-NEXT: cls.retain
func.func private @borrowed(%a: !llvm.ptr) {
  cls.retain %a : !llvm.ptr
  call @outside() : () -> ()
  cls.release %a, @free : !llvm.ptr
  return
}

func.func @callers() {
  %variable = cls.address_of @variable
  %loaded = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  call @borrowed(%loaded) : (!llvm.ptr) -> ()
  %owned = call @make() : () -> !llvm.ptr
  cls.try {
    func.call @held(%owned) : (!llvm.ptr) -> ()
    cls.yield
  } to ^done unwind ^failed(%owned : !llvm.ptr)
^done:
  cls.release %owned, @free : !llvm.ptr
  return
^failed(%left: !llvm.ptr):
  cls.release %left, @free : !llvm.ptr
  cls.raise
  cls.unreachable
}

// -----

!unknown = !cls.interface<@Unknown>
cls.interface counted @Unknown ["query", "add_ref", "release"]
cls.class @Quiet size 16 align 8 {
  implements <@Unknown at 8 [@quiet, @quiet, @quiet]>
}
cls.class @Loud size 16 align 8 {
  implements <@Unknown at 8 [@quiet, @loud, @loud]>
}
func.func private @quiet(!cls.ref<@Quiet>) -> i32 attributes {cls.owns_count}
func.func private @loud(!cls.ref<@Loud>) -> i32

func.func private @make_quiet() -> !unknown {
  %vmt = cls.vmt_addr @Quiet
  %object = cls.new %vmt : !cls.vmt<@Quiet>
  %view = cls.interface_of %object, @Quiet[@Unknown] : !cls.ref<@Quiet>
  cls.retain %view : !unknown
  return %view : !unknown
}

// CHECK-LABEL: func @quiet_interface
// CHECK-NOT: cls.retain
// CHECK: return
func.func @quiet_interface() {
  %view = call @make_quiet() : () -> !unknown
  cls.retain %view : !unknown
  cls.release %view : !unknown
  cls.release %view : !unknown
  return
}

func.func private @make_loud() -> !unknown {
  %vmt = cls.vmt_addr @Loud
  %object = cls.new %vmt : !cls.vmt<@Loud>
  %view = cls.interface_of %object, @Loud[@Unknown] : !cls.ref<@Loud>
  cls.retain %view : !unknown
  return %view : !unknown
}

// CHECK-LABEL: func @loud_interface
// CHECK: cls.retain
// CHECK: return
func.func @loud_interface() {
  %view = call @make_loud() : () -> !unknown
  cls.retain %view : !unknown
  cls.release %view : !unknown
  cls.release %view : !unknown
  return
}

// CHECK-LABEL: func @first_pair_destroys
// CHECK: cls.retain
func.func @first_pair_destroys() {
  %vmt = cls.vmt_addr @Quiet
  %object = cls.new %vmt : !cls.vmt<@Quiet>
  %view = cls.interface_of %object, @Quiet[@Unknown] : !cls.ref<@Quiet>
  cls.retain %view : !unknown
  cls.release %view : !unknown
  return
}
