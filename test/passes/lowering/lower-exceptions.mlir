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
