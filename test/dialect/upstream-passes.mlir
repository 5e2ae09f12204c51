// Upstream's passes understand the ops through their interfaces.
// RUN: cls-opt %s --mem2reg | FileCheck %s --check-prefix=PROMOTE
// RUN: cls-opt %s --inline='default-pipeline=' | FileCheck %s --check-prefix=INLINE
// RUN: cls-opt %s --cse | FileCheck %s --check-prefix=CSE
// RUN: cls-opt %s --symbol-dce | FileCheck %s --check-prefix=DCE

!shape = !cls.ref<@Shape>

// DCE: func.func private @area
// DCE-NOT: @unused
cls.class @Shape size 8 align 8 {
  slot <"area" = @area>
}
func.func private @area(!shape)
cls.global "private" @unused align 8 = <8>

// PROMOTE-LABEL: func @variable
// PROMOTE-NEXT: %[[NIL:.+]] = cls.nil
// PROMOTE: to ^[[NORMAL:.+]] unwind ^[[JOIN:.+]](%[[NIL]] : !cls.ref<@Shape>)
// PROMOTE: cf.br ^[[JOIN]](%arg0 :
func.func @variable(%shape: !shape) -> !shape {
  %variable = cls.local !shape align 8
  cls.try {
    func.call @area(%shape) : (!shape) -> ()
    cls.yield
  } to ^normal unwind ^join
^normal:
  llvm.store %shape, %variable : !shape, !llvm.ptr
  cf.br ^join
^join:
  %result = llvm.load %variable : !llvm.ptr -> !shape
  return %result : !shape
}

// PROMOTE-LABEL: func @read_as_another_type
// PROMOTE-NEXT: cls.local
func.func @read_as_another_type(%shape: !shape) -> !llvm.ptr {
  %variable = cls.local !shape align 8
  llvm.store %shape, %variable : !shape, !llvm.ptr
  %result = llvm.load %variable : !llvm.ptr -> !llvm.ptr
  return %result : !llvm.ptr
}

func.func private @fail() -> !shape {
  cls.raise
  cls.unreachable
}

// INLINE-LABEL: func @inline_into_try
// INLINE-NEXT: cls.try
// INLINE-NEXT: cls.raise
func.func @inline_into_try() {
  %result = cls.try -> !shape {
    %0 = func.call @fail() : () -> !shape
    cls.yield %0 : !shape
  } to ^done unwind ^done
^done:
  return
}

// CSE-LABEL: func @class_may_change
// CSE-NEXT: %[[BEFORE:.+]] = cls.is
// CSE-NEXT: cls.init
// CSE-NEXT: %[[AFTER:.+]] = cls.is
// CSE-NEXT: return %[[BEFORE]], %[[BEFORE]], %[[AFTER]]
func.func @class_may_change(%shape: !shape, %memory: !llvm.ptr,
                            %vmt: !cls.vmt<@Shape>) -> (i1, i1, i1) {
  %first = cls.is %shape, [@Shape] : !shape
  %second = cls.is %shape, [@Shape] : !shape
  cls.init %memory, %vmt : !cls.vmt<@Shape>
  %third = cls.is %shape, [@Shape] : !shape
  return %first, %second, %third : i1, i1, i1
}
