// RUN: cls-opt %s --cls-optimize | FileCheck %s --check-prefix=FAST
// RUN: cls-opt %s --cls-optimize=level=0 | FileCheck %s --check-prefix=VIRTUAL
// RUN: cls-opt %s --cls-optimize=devirtualize=none | FileCheck %s --check-prefix=VIRTUAL
// RUN: cls-opt %s --cls-optimize=disable=allocate-on-stack | FileCheck %s --check-prefix=HEAP
// RUN: cls-opt %s --cls-optimize --cls-lower | FileCheck %s --check-prefix=LOWERED
// RUN: not cls-opt %s --cls-optimize=disable=inline 2>&1 | FileCheck %s --check-prefix=MISSPELT

// FAST-NOT: func.func private
// FAST: func @start
// FAST-NOT: cls.new
// FAST-NOT: call
// VIRTUAL: cls.method_call
// HEAP: cls.new
// LOWERED: llvm.func @main
// MISSPELT: cannot disable 'inline'; use {{.*}}inline-calls

module attributes {cls.entry = @start} {
  cls.class @Task size 8 align 8 {
    slot <"run" = @run>
  }
  func.func private @run(%self: !cls.ref<@Task>) {
    cls.delete %self : !cls.ref<@Task>
    return
  }
  func.func @start() {
    %vmt = cls.vmt_addr @Task
    %task = cls.new %vmt : !cls.vmt<@Task>
    cls.method_call %task, @Task["run"](%task) : !cls.ref<@Task>, (!cls.ref<@Task>) -> ()
    return
  }
}
