// RUN: cls-opt %s --drop-idle-handlers | FileCheck %s

cls.class @Task size 8 align 8 {
  slot <"quiet" = @quiet_method>
  slot <"missing">
}
cls.global @registry align 8 = <8 addresses [<0 = @Task>]>

func.func private @unknown()
func.func private @clean_up() attributes {cls.never_raises}

func.func private @quiet_method(%self: !cls.ref<@Task>) {
  return
}

// Only the handler raises, and nothing leads there.
// CHECK-LABEL: func @recursive() attributes {cls.never_raises}
// CHECK-NEXT: call @recursive
// CHECK-NEXT: return
func.func @recursive() {
  cls.try {
    func.call @recursive() : () -> ()
    cls.yield
  } to ^done unwind ^failed
^done:
  return
^failed:
  call @clean_up() : () -> ()
  cls.raise
  cls.unreachable
}

// CHECK-LABEL: func @catches() attributes {cls.never_raises}
// CHECK-NEXT: cls.try
func.func @catches() {
  cls.try {
    func.call @passes_on() : () -> ()
    cls.yield
  } to ^done unwind ^failed
^done:
  return
^failed:
  return
}

// CHECK-LABEL: func @passes_on() {
// CHECK-NEXT: call @unknown
// CHECK-NEXT: return
func.func @passes_on() {
  cls.try {
    func.call @unknown() : () -> ()
    cls.yield
  } to ^done unwind ^failed
^done:
  return
^failed:
  cls.raise
  cls.unreachable
}

// CHECK-LABEL: func @methods
// CHECK-NEXT: cls.method_call {{.*}}"quiet"
// CHECK-NEXT: cls.try
// CHECK-NEXT: cls.method_call {{.*}}"missing"
func.func @methods(%task: !cls.ref<@Task>) {
  cls.try {
    cls.method_call %task, @Task["quiet"](%task) : !cls.ref<@Task>, (!cls.ref<@Task>) -> ()
    cls.yield
  } to ^next unwind ^done
^next:
  cls.try {
    cls.method_call %task, @Task["missing"](%task) : !cls.ref<@Task>, (!cls.ref<@Task>) -> ()
    cls.yield
  } to ^done unwind ^done
^done:
  return
}

// CHECK-LABEL: func @faults(%{{.+}}: i1) {
func.func @faults(%ok: i1) {
  cls.check %ok, 201
  return
}
