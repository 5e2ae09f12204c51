// RUN: clsc %s --print=reachability | FileCheck %s --check-prefix=REACH
// RUN: clsc %s --print=receivers | FileCheck %s --check-prefix=FLOW
// RUN: clsc %s --print=receivers --devirtualize=rta | FileCheck %s --check-prefix=RTA
// RUN: clsc %s --print=receivers --devirtualize=cha | FileCheck %s --check-prefix=CHA
// RUN: clsc %s --print=escapes | FileCheck %s --check-prefix=ESCAPES
// RUN: clsc %s --print=counts | FileCheck %s --check-prefix=COUNTS
// RUN: clsc %s --print=raises | FileCheck %s --check-prefix=RAISES
// RUN: clsc %s --print=fault-observers | FileCheck %s --check-prefix=FAULTS
// RUN: clsc %s --print=cold-code | FileCheck %s --check-prefix=COLD --implicit-check-not=cold
// RUN: clsc %s --print=forgeries | FileCheck %s --check-prefix=FORGED
// RUN: not cls-opt %s --print-analysis='what=receivers analysis=guess' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BAD

// BAD: error: unknown class analysis 'guess'

// REACH:      class Task: {{live|dead}}
// REACH:      class Short: live
// REACH-NEXT:   slot run: called
// REACH:      class Never: dead
// REACH-NEXT: function run: reached{{$}}
// REACH-NEXT: function unused: unreached
// REACH:      function start: reached, escapes

!task = !cls.ref<@Task>

cls.class @Task size 8 align 8 {
  slot <"run">
}
cls.class @Short : @Task size 8 align 8 {
  slot <"run" = @run>
}
cls.class @Long : @Task size 8 align 8 {
  slot <"run" = @run>
}
cls.class @Never : @Task size 8 align 8 {
  slot <"run" = @unused>
}
cls.global "private" @buffer align 8 = <64>

// RAISES: [[#@LINE+2]]:1: never raises [in run]
// ESCAPES: [[#@LINE+1]]:1: parameter 0 stays local [in run]
func.func private @run(%self: !task) {
  return
}
func.func private @unused(%self: !task) {
  return
}
func.func private @keep(!cls.ref<@Long>)
func.func private @log()

// RAISES: [[#@LINE+1]]:1: may raise [in guarded]
func.func private @guarded(%address: !llvm.ptr) {
  // FAULTS: [[#@LINE+1]]:3: a handler may see cls.check_nil fail [in guarded]
  cls.check_nil %address : !llvm.ptr
  return
}

func.func @start(%first: !llvm.ptr, %second: !llvm.ptr, %isWrong: i1) {
  %shortVmt = cls.vmt_addr @Short
  // ESCAPES: [[#@LINE+1]]:12: the new object is passed to a virtual method [in start]
  %short = cls.new %shortVmt : !cls.vmt<@Short>
  %longVmt = cls.vmt_addr @Long
  // ESCAPES: [[#@LINE+1]]:11: the new object escapes at {{.*}}analyses.mlir:[[#@LINE+3]]:3 [in start]
  %long = cls.new %longVmt : !cls.vmt<@Long>
  // COUNTS: [[#@LINE+1]]:3: the call may see a count [in start]
  call @keep(%long) : (!cls.ref<@Long>) -> ()
  %task = cls.upcast %short : !cls.ref<@Short> to !task
  call @perform(%task) : (!task) -> ()
  // FAULTS: [[#@LINE+1]]:3: no handler sees cls.check_nil fail [in start]
  cls.check_nil %first : !llvm.ptr
  // FORGED: other memory may pass for a counted block
  // FORGED-NOT: an object
  %buffer = cls.address_of @buffer
  %elements = cls.elements %buffer
  llvm.store %first, %elements : !llvm.ptr, !llvm.ptr
  // RAISES: [[#@LINE+1]]:3: the handler may run [in start]
  cls.try {
    // COUNTS: [[#@LINE+1]]:5: the call sees no count [in start]
    func.call @guarded(%second) : (!llvm.ptr) -> ()
    cls.yield
  } to ^next unwind ^handler
^handler:
  call @log() : () -> ()
  return
^next:
  cf.cond_br %isWrong, ^fail, ^done
^fail:
  // COLD: [[#@LINE+1]]:3: the call is cold [in start]
  call @log() : () -> ()
  cls.unreachable
^done:
  return
}

func.func private @perform(%task: !task) {
  // FLOW: [[#@LINE+3]]:3: call of Task.run [in perform]: {Short}{{$}}
  // RTA: call of Task.run [in perform]: {Short, Long} or nil
  // CHA: call of Task.run [in perform]: {Task, Short, Long, Never} or nil
  cls.method_call %task, @Task["run"](%task) : !task, (!task) -> ()
  return
}
