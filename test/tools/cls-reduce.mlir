// The test fails for as long as the cast is there. All else goes.
// RUN: cls-reduce %s --test=not --test-arg=grep --test-arg=-q --test-arg='cls.as.*@Circle' \
// RUN:   | FileCheck %s --match-full-lines --strict-whitespace

//      CHECK:module {
// CHECK-NEXT:  cls.class @Shape size 8 align 8 {
// CHECK-NEXT:    header <8>
// CHECK-NEXT:  }
// CHECK-NEXT:  cls.class @Circle : @Shape size 24 align 8 {
// CHECK-NEXT:    header <8>
// CHECK-NEXT:  }
// CHECK-NEXT:  func.func @casts({{.*}}) {
//  CHECK-NOT:{{.*(cls.try|cond_br|call).*}}
//      CHECK:{{.*}} = cls.as %arg0, @Circle : !cls.ref<@Shape>
//  CHECK-NOT:{{.*(func|call).*}}

// RUN: not cls-reduce %s --test=true 2>&1 | FileCheck %s --check-prefix=DULL
// DULL: cls-reduce: error: the test passes on
// RUN: not cls-reduce %s --test=%t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: cls-reduce: error: cannot run

cls.interface @Drawable ["draw"]
cls.global @name align 1 = <4>
cls.class @Shape size 8 align 8 {
  header <8 addresses [<0 = @name>]>
  slot <"draw" = @draw>
}
cls.class @Round : @Shape size 8 align 8 {
  header <8>
  slot <"draw" = @draw>
}
cls.class @Circle : @Round size 24 align 8 {
  header <8>
  field <"radius" : f64 at 16>
  slot <"draw" = @draw>
  implements <@Drawable at 8 [@draw]>
}
cls.class @Square : @Shape size 8 align 8 {
  header <8>
  slot <"draw" = @draw>
}

func.func @draw(%self: !cls.ref<@Shape>) {
  cls.is %self, [@Square] : !cls.ref<@Shape>
  return
}

func.func @casts(%shape: !cls.ref<@Shape>, %flag: i1) {
  cf.cond_br %flag, ^draw, ^cast
^cast:
  cls.try {
    cls.as %shape, @Circle : !cls.ref<@Shape>
    cls.yield
  } to ^draw unwind ^draw
^draw:
  call @draw(%shape) : (!cls.ref<@Shape>) -> ()
  return
}
