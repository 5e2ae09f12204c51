// RUN: cls-opt %s --expand-counted-interfaces | FileCheck %s --check-prefix=INTERFACE
// RUN: cls-opt %s --lower-reference-counts | FileCheck %s --check-prefix=POINTER

cls.interface counted @Unknown ["query", "add_ref", "release"]
cls.interface counted @Printable : @Unknown ["query", "add_ref", "release", "print"]
func.func private @free(!llvm.ptr) attributes {cls.never_raises}

// INTERFACE-LABEL: func @interface
// INTERFACE: %[[NIL:.+]] = cls.equal %arg0
// INTERFACE: cf.cond_br %[[NIL]], ^{{.+}}, ^[[CALL:.+]]
// INTERFACE: ^[[CALL]]:
// INTERFACE-NEXT: cls.method_call %arg0, @Unknown["add_ref"](%arg0)
// INTERFACE: cls.method_call %arg0, @Unknown["release"](%arg0)
// POINTER-LABEL: func @interface
// POINTER-NEXT: cls.retain
// POINTER-NEXT: cls.release
func.func @interface(%value: !cls.interface<@Printable>) {
  cls.retain %value : !cls.interface<@Printable>
  cls.release %value : !cls.interface<@Printable>
  return
}

// INTERFACE-LABEL: func @pointer
// INTERFACE-NEXT: cls.retain
// INTERFACE-NEXT: cls.release
// POINTER-LABEL: func @pointer
// POINTER-NEXT: call @clsc_retain(%arg0)
// POINTER-COUNT-2: call @free.release(%arg0)
func.func @pointer(%text: !llvm.ptr) {
  cls.retain %text : !llvm.ptr
  cls.release %text, @free : !llvm.ptr
  cls.release %text, @free : !llvm.ptr
  return
}

// POINTER-LABEL: func @clean_up
// POINTER: call @free.release(%arg0)
// POINTER: call @free.release.far(%arg0)
func.func @clean_up(%text: !llvm.ptr) {
  cls.try {
    cls.release %text, @free : !llvm.ptr
    cls.yield
  } to ^done unwind ^handler
^handler:
  cls.release %text, @free : !llvm.ptr
  cf.br ^done
^done:
  return
}

// POINTER: func private @free.release({{.+}}) attributes {cls.never_raises}
// POINTER: call @clsc_drop(%arg0)
// POINTER: cf.cond_br
// POINTER: call @free.far(%arg0)
// POINTER: func private @free.far({{.+}}) attributes {cls.never_raises, no_inline}
// POINTER-NEXT: call @free(%arg0)
