// RUN: cls-opt %s --elide-reference-counts | FileCheck %s

cls.interface counted @Unknown ["query", "add_ref", "release"]
func.func private @free(!llvm.ptr) attributes {cls.never_raises}
func.func private @outside() attributes {cls.never_raises}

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
