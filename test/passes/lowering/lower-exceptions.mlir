// RUN: cls-opt %s --convert-cls-to-llvm --lower-exceptions | FileCheck %s

func.func private @work() -> i32
func.func private @safe() attributes {cls.never_raises}

// Both calls share one pad, which passes the handler's argument on.
// CHECK-LABEL: func @two_calls
// CHECK-SAME: personality = @clsc_personality
// CHECK: llvm.call @safe
// CHECK: %[[FIRST:.+]] = llvm.invoke @work() to ^{{.+}} unwind ^[[PAD:bb[0-9]+]](%arg0 : i32)
// CHECK: llvm.invoke @work() to ^{{.+}} unwind ^[[PAD]](%[[FIRST]] : i32)
// CHECK: ^[[PAD]](%[[STATE:.+]]: i32):
// CHECK-NEXT: llvm.landingpad (catch
// CHECK-NEXT: cf.br ^{{.+}}(%[[STATE]] : i32)
func.func @two_calls(%x: i32) -> i32 {
  %first = cls.try -> i32 {
    func.call @safe() : () -> ()
    %0 = func.call @work() : () -> i32
    cls.yield %0 : i32
  } to ^next unwind ^handler(%x : i32)
^next:
  %second = cls.try -> i32 {
    %0 = func.call @work() : () -> i32
    cls.yield %0 : i32
  } to ^done unwind ^handler(%first : i32)
^done:
  return %second : i32
^handler(%state: i32):
  return %state : i32
}

// CHECK-LABEL: func @raise_is_a_branch
// CHECK-NOT: personality
// CHECK-NEXT: cf.br ^[[HANDLER:.+]]
// CHECK: ^[[HANDLER]]:
// CHECK-NEXT: llvm.call @clsc_raise()
func.func @raise_is_a_branch() {
  cls.try {
    cls.raise
    cls.unreachable
  } to ^done unwind ^handler
^done:
  return
^handler:
  cls.raise
  cls.unreachable
}

// The inner handler runs under the outer one.
// CHECK-LABEL: func @nested
// CHECK: llvm.invoke @work() to ^{{.+}} unwind ^[[INNER:bb[0-9]+]]
// CHECK: ^[[INNER]]:
// CHECK: llvm.invoke @work() to ^{{.+}} unwind ^[[OUTER:bb[0-9]+]]
// CHECK: ^[[OUTER]]:
// CHECK-NEXT: llvm.landingpad
func.func @nested() {
  cls.try {
    cls.try {
      func.call @work() : () -> i32
      cls.yield
    } to ^leave unwind ^inner
  ^inner:
    func.call @work() : () -> i32
    cf.br ^leave
  ^leave:
    cls.yield
  } to ^done unwind ^done
^done:
  return
}

func.func private @fault(i32)

// The first two faults share an invoke. The third has another code, and the
// fourth hands the handler another value.
// CHECK-LABEL: func @dead_ends
// CHECK-COUNT-3: llvm.invoke @fault
// CHECK-NOT: llvm.invoke
func.func @dead_ends(%ok: i1, %x: i32, %y: i32) -> i32 {
  cls.try {
    cf.cond_br %ok, ^passed, ^failed
  ^passed:
    cls.yield
  ^failed:
    %code = arith.constant 201 : i32
    func.call @fault(%code) : (i32) -> ()
    cls.unreachable
  } to ^second unwind ^handler(%x : i32)
^second:
  cls.try {
    cf.cond_br %ok, ^passed, ^failed
  ^passed:
    cls.yield
  ^failed:
    %code = arith.constant 201 : i32
    func.call @fault(%code) : (i32) -> ()
    cls.unreachable
  } to ^third unwind ^handler(%x : i32)
^third:
  cls.try {
    cf.cond_br %ok, ^passed, ^failed
  ^passed:
    cls.yield
  ^failed:
    %code = arith.constant 215 : i32
    func.call @fault(%code) : (i32) -> ()
    cls.unreachable
  } to ^fourth unwind ^handler(%x : i32)
^fourth:
  cls.try {
    cf.cond_br %ok, ^passed, ^failed
  ^passed:
    cls.yield
  ^failed:
    %code = arith.constant 201 : i32
    func.call @fault(%code) : (i32) -> ()
    cls.unreachable
  } to ^done unwind ^handler(%y : i32)
^done:
  return %x : i32
^handler(%state: i32):
  return %state : i32
}
