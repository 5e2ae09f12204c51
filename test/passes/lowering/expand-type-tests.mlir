// RUN: cls-opt %s --lay-out-vmts --expand-type-tests | FileCheck %s --check-prefixes=CHECK,RANGE,AUTO
// RUN: cls-opt %s --lay-out-vmts --expand-type-tests=strategy=range | FileCheck %s --check-prefixes=CHECK,RANGE
// RUN: cls-opt %s --lay-out-vmts --expand-type-tests=strategy=set | FileCheck %s --check-prefixes=CHECK,SET
// RUN: cls-opt %s --lay-out-vmts --expand-type-tests=strategy=bitset | FileCheck %s --check-prefixes=CHECK,BITSET
// RUN: cls-opt %s --lay-out-vmts=display --expand-type-tests=strategy=display | FileCheck %s --check-prefixes=CHECK,DISPLAY
// RUN: cls-opt %s --lay-out-vmts --expand-type-tests=strategy=walk | FileCheck %s --check-prefixes=CHECK,WALK

// RUN: not cls-opt %s --expand-type-tests 2>&1 | FileCheck %s --check-prefix=UNPLACED
// UNPLACED: error: 'cls.class' op has not been placed by 'lay-out-vmts'
// RUN: not cls-opt %s --lay-out-vmts --expand-type-tests=strategy=display 2>&1 | FileCheck %s --check-prefix=NO-DISPLAY
// NO-DISPLAY: error: this strategy needs 'lay-out-vmts' with 'display'
// RUN: not cls-opt %s --lay-out-vmts --expand-type-tests=strategy=guess 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: unknown type-test strategy 'guess'

!shape = !cls.ref<@Shape>

cls.interface @Round []
cls.interface @Printable identity "print" []
cls.interface @Legible identity "print" []
cls.interface @Unused []
cls.class @Shape size 24 align 8
cls.class @Circle : @Shape size 24 align 8 { implements <@Round at 8 []> }
cls.class @Disc : @Circle size 24 align 8 {
  implements <@Round at 8 []>
  implements <@Printable at 16 []>
}
cls.class @Square : @Shape size 24 align 8 { implements <@Legible at 8 []> }
cls.class @Line : @Shape size 24 align 8

// CHECK-LABEL: func @subtree
// CHECK: %[[NIL:.+]] = cls.equal %arg0
// CHECK: cf.cond_br %[[NIL]], ^{{.+}}(%false : i1)
// CHECK: %[[VMT:.+]] = cls.vmt_of %arg0
// RANGE: cls.vmt_addr @Circle
// RANGE: %[[DISTANCE:.+]] = arith.subi
// RANGE: arith.cmpi ult, %[[DISTANCE]], %c41
// SET: cls.vmt_addr @Circle
// SET: cls.vmt_addr @Disc
// SET: arith.ori
// BITSET: llvm.getelementptr %{{.+}}[-32]
// BITSET: %[[PLACE:.+]] = arith.minui %{{.+}}, %c2
// BITSET: arith.shrui %c3{{.*}}, %[[PLACE]]
// DISPLAY: llvm.getelementptr %{{.+}}[-64]
// DISPLAY: cls.vmt_addr @Circle
// DISPLAY: cls.equal
// WALK: call @cls.walk
func.func @subtree(%shape: !shape) -> i1 {
  %result = cls.is %shape, [@Circle] : !shape
  return %result : i1
}

// CHECK-LABEL: func @exact_class_of_a_vmt
// CHECK-NOT: cf.cond_br
// CHECK-NOT: cls.vmt_of
// RANGE-NEXT: %[[CIRCLE:.+]] = cls.vmt_addr @Circle
// RANGE-NEXT: cls.equal %arg0, %[[CIRCLE]]
// CHECK: return
func.func @exact_class_of_a_vmt(%vmt: !cls.vmt<@Shape>) -> i1 {
  %result = cls.is nonnil exact %vmt, [@Circle] : !cls.vmt<@Shape>
  return %result : i1
}

// CHECK-LABEL: func @scattered
// AUTO-NOT: cls.equal
// AUTO: arith.shrui %c21
func.func @scattered(%shape: !shape) -> i1 {
  %result = cls.is nonnil exact %shape, [@Shape, @Disc, @Line] : !shape
  return %result : i1
}

// CHECK-LABEL: func @dynamic
// CHECK: arith.ori
// RANGE: llvm.getelementptr %{{.+}}[-24]
// RANGE: arith.cmpi ult
// DISPLAY: llvm.getelementptr %{{.+}}[-48]
// WALK: call @cls.walk
func.func @dynamic(%shape: !shape, %vmt: !cls.vmt<@Shape>) -> i1 {
  %result = cls.is_dynamic %shape, %vmt : !shape, !cls.vmt<@Shape>
  return %result : i1
}

// CHECK-LABEL: func @chain
// AUTO: cls.address_of @[[ARMS:.+]]
// AUTO-NOT: arith.select
// SET-COUNT-3: arith.select
func.func @chain(%shape: !shape) -> i32 {
  %arm = cls.classify %shape, [@Disc, @Circle, @Square] : !shape
  return %arm : i32
}

// CHECK-LABEL: func @one_offset
// CHECK-NOT: cls.address_of
// CHECK: llvm.getelementptr %{{.+}}[8]
// CHECK: arith.select
func.func @one_offset(%shape: !shape) {
  cls.supports %shape, @Round : !shape
  return
}

// CHECK-LABEL: func @two_offsets
// CHECK: cls.address_of @[[OFFSETS:.+]]
func.func @two_offsets(%shape: !shape) {
  cls.supports %shape, @Printable : !shape
  return
}

// CHECK-LABEL: func @no_implementer
// CHECK-NEXT: cls.nil
// CHECK-NOT: cls.vmt_of
// CHECK: return
func.func @no_implementer(%shape: !shape) {
  cls.supports %shape, @Unused : !shape
  return
}

// CHECK: constant @[[OFFSETS]] align 1 = <3 bytes "\11\09">
// AUTO: constant @[[ARMS]] align 1 = <4 bytes "\01\00\02\03">
