// RUN: clsc %s --emit=cls-opt -o %t --remarks 2>&1 | FileCheck %s
// RUN: clsc %s --emit=cls-opt -o %t --remarks=yaml 2>&1 | FileCheck %s --check-prefix=YAML
// RUN: clsc %s --emit=cls-opt -o %t --stats 2>&1 | FileCheck %s --check-prefix=JSON
// RUN: clsc %s --emit=cls-opt -o %t 2>&1 | count 0
// RUN: not clsc %s --remarks=xml 2>&1 | FileCheck %s --check-prefix=BAD

// YAML: --- !Missed
// YAML-NEXT: Pass: allocate-on-stack
// YAML-NEXT: Name: heap
// YAML: --- !Passed

// JSON: "allocate-on-stack": {
// JSON-NEXT: "heap": 1
// JSON: "devirtualize": {
// JSON-NEXT: "direct": 1

// BAD: error: {{.*}}xml

module attributes {cls.entry = @start} {
  cls.class @Task size 8 align 8 {
    slot <"run" = @run>
  }
  func.func private @run(!cls.ref<@Task>)
  func.func @start() {
    %vmt = cls.vmt_addr @Task
    // CHECK: remarks.mlir:[[#@LINE+1]]:13: missed: allocation of Task: the object escapes at remarks.mlir:{{[0-9]+}} [allocate-on-stack in start]
    %task = cls.new %vmt : !cls.vmt<@Task>
    // CHECK-NEXT: remarks.mlir:[[#@LINE+1]]:5: passed: call of Task.run: calls run [devirtualize in start]
    cls.method_call %task, @Task["run"](%task) : !cls.ref<@Task>, (!cls.ref<@Task>) -> ()
    return
  }
}
