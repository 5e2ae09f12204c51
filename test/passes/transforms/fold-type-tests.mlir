// RUN: cls-opt %s --fold-type-tests | FileCheck %s

!shape = !cls.ref<@Shape>

cls.interface @Printable ["print"]
cls.class @Shape size 8 align 8
cls.class @Polygon : @Shape size 8 align 8
cls.class @Square : @Polygon size 8 align 8
cls.class @Circle : @Shape size 16 align 8 {
  implements <@Printable at 8 [abstract]>
}
cls.class @NeverMade : @Shape size 8 align 8
cls.global @registry align 8 = <32 addresses [<0 = @Shape>, <8 = @Polygon>,
    <16 = @Square>, <24 = @Circle>]>

// CHECK-LABEL: func @fresh_object
// CHECK-DAG: %[[YES:.+]] = arith.constant true
// CHECK-DAG: %[[NO:.+]] = arith.constant false
// CHECK: cls.delete %{{.+}}, @Square
// CHECK: return %[[YES]], %[[NO]], %[[NO]]
func.func @fresh_object() -> (i1, i1, i1) {
  %vmt = cls.vmt_addr @Square
  %square = cls.new %vmt : !cls.vmt<@Square>
  %base = cls.is %square, [@Polygon] : !cls.ref<@Square>
  %exact = cls.is exact %square, [@Polygon] : !cls.ref<@Square>
  %sibling = cls.is %square, [@Circle] : !cls.ref<@Square>
  cls.delete %square : !cls.ref<@Square>
  return %base, %exact, %sibling : i1, i1, i1
}

// CHECK-LABEL: func @declared_type_proves_nothing
// CHECK-NEXT: cls.is %{{.+}}, [@Polygon]
// CHECK-NEXT: cls.as
// CHECK-NEXT: cls.delete %{{[^,]+}} :
func.func @declared_type_proves_nothing(%square: !cls.ref<@Square>) -> i1 {
  %result = cls.is %square, [@Polygon] : !cls.ref<@Square>
  %polygon = cls.as %square, @Polygon : !cls.ref<@Square>
  cls.delete %polygon : !cls.ref<@Polygon>
  return %result : i1
}

// CHECK-LABEL: func @no_instances
// CHECK-NEXT: %[[NO:.+]] = arith.constant false
// CHECK-NEXT: return %[[NO]]
func.func @no_instances(%shape: !shape) -> i1 {
  %result = cls.is %shape, [@NeverMade] : !shape
  return %result : i1
}

// CHECK-LABEL: func @root_tests_only_nil
// CHECK-NOT: cls.is
// CHECK: cls.equal
func.func @root_tests_only_nil(%shape: !shape) -> i1 {
  %result = cls.is %shape, [@Shape] : !shape
  return %result : i1
}

// CHECK-LABEL: func @after_test
// CHECK: %[[NO:.+]] = arith.constant false
// CHECK: cf.cond_br
// CHECK-NOT: cls.as
// CHECK: cls.is nonnil %{{.+}}, [@Square]
// CHECK: ^bb2:
// CHECK-NEXT: cls.as
// CHECK-NEXT: return %[[NO]]
func.func @after_test(%shape: !shape) -> i1 {
  %polygon = cls.is %shape, [@Polygon] : !shape
  cf.cond_br %polygon, ^yes, ^no
^yes:
  %cast = cls.as %shape, @Polygon : !shape
  %open = cls.is %cast, [@Square] : !cls.ref<@Polygon>
  return %open : i1
^no:
  %excluded = cls.is %shape, [@Square] : !shape
  %failing = cls.as %shape, @Polygon : !shape
  return %excluded : i1
}

// CHECK-LABEL: func @after_join
// CHECK: cls.is
// CHECK: cls.as
func.func @after_join(%shape: !shape) {
  %polygon = cls.is %shape, [@Polygon] : !shape
  cf.cond_br %polygon, ^yes, ^join
^yes:
  cls.check_nil %shape : !shape
  cf.br ^join
^join:
  %cast = cls.as %shape, @Polygon : !shape
  return
}

// What the body of a try has shown does not hold in the handler.
// CHECK-LABEL: func @after_try
// CHECK: } to ^[[DONE:.+]] unwind ^[[FAILED:.+]]
// CHECK: ^[[DONE]]:
// CHECK-NEXT: return
// CHECK: ^[[FAILED]]:
// CHECK-NEXT: cls.as
func.func @after_try(%shape: !shape) {
  cls.try {
    %first = cls.as %shape, @Circle : !shape
    cls.yield
  } to ^done unwind ^failed
^done:
  %second = cls.as %shape, @Circle : !shape
  return
^failed:
  %third = cls.as %shape, @Circle : !shape
  return
}

// CHECK-LABEL: func @queries
// CHECK: %[[OPEN:.+]] = cls.supports
// CHECK: %[[KNOWN:.+]] = cls.interface_of %{{.+}}, @Circle[@Printable]
// CHECK: %[[NONE:.+]] = cls.nil
// CHECK: return %[[OPEN]], %[[KNOWN]], %[[NONE]]
func.func @queries(%a: !shape, %b: !shape) -> (!cls.interface<@Printable>,
    !cls.interface<@Printable>, !cls.interface<@Printable>) {
  %open = cls.supports %a, @Printable : !shape
  %circle = cls.as %a, @Circle : !shape
  %known = cls.supports %a, @Printable : !shape
  %polygon = cls.as %b, @Polygon : !shape
  %none = cls.supports %b, @Printable : !shape
  return %open, %known, %none : !cls.interface<@Printable>,
      !cls.interface<@Printable>, !cls.interface<@Printable>
}

// CHECK-LABEL: func @known_vmt
// CHECK: cls.check_nil %
// CHECK: %[[VMT:.+]] = cls.vmt_addr @Circle
// CHECK-NOT: cls.vmt_of
func.func @known_vmt(%shape: !shape) -> !cls.vmt<@Shape> {
  %circle = cls.as %shape, @Circle : !shape
  cls.check_nil accessed %shape : !shape
  %vmt = cls.vmt_of %shape : !shape
  return %vmt : !cls.vmt<@Shape>
}
