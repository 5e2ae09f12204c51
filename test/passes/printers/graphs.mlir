// RUN: cls-opt %s --print-analysis=what=hierarchy -o /dev/null \
// RUN:   | FileCheck %s --check-prefix=CLASSES --match-full-lines
// RUN: cls-opt %s --print-analysis=what=call-graph -o /dev/null \
// RUN:   | FileCheck %s --check-prefix=CALLS --match-full-lines --implicit-check-not=unused

// Graphviz shows each name as it is, whatever it holds.
// RUN: clsc %s --print=hierarchy-dot -o %t.dot
// RUN: dot -Tsvg %t.dot | FileCheck %s --check-prefix=CLASSES-SVG
// RUN: clsc %s --print=hierarchy-dot | cmp - %t.dot
// RUN: clsc %s --print=call-graph-dot | dot -Tsvg | FileCheck %s --check-prefix=CALLS-SVG

// A pipeline comes first if one is given.
// RUN: clsc %s --print=call-graph --pass-pipeline=devirtualize \
// RUN:   | FileCheck %s --check-prefix=DIRECT --implicit-check-not=slot
// DIRECT: start
// DIRECT: calls area

// RUN: not cls-opt %s --print-analysis=what=weather 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: error: cannot print 'weather'; use hierarchy, hierarchy-dot,

cls.interface @Sized ["size"]

// CLASSES:      Shape
// CLASSES-NEXT:   numbers 0 to 1, depth 0, 8 bytes
// CLASSES-NEXT:   VMT at [[#]], with a header of 16 bytes
// CLASSES-NEXT:   slot +16 area = none
// CLASSES-NEXT:   slot +24 draw = none
cls.class @Shape size 8 align 8 {
  header <16>
  slot <"area">
  slot <"draw">
}

// CLASSES-NEXT: Box<a|b>{"\l&amp;}
// CLASSES-NEXT:   extends Shape
// CLASSES-NEXT:   numbers 1 to 1, depth 1, 24 bytes
// CLASSES-NEXT:   field +16 side
// CLASSES-NEXT:   VMT at [[#]], with a header of 16 bytes
// CLASSES-NEXT:   slot +16 area = area
// CLASSES-NEXT:   table +8 Sized
// CLASSES-NEXT:   method size = area
// CLASSES-SVG-DAG: >Box&lt;a|b&gt;{&quot;\l&amp;amp;}</text>
// CLASSES-SVG-DAG: >slot +16 area = area</text>
// CLASSES-SVG-DAG: <title>Node0x1&#45;&gt;Node0x0</title>
cls.class @"Box<a|b>{\"\\l&amp;}" : @Shape size 24 align 8 {
  header <16>
  field <"side" : i32 at 16>
  slot <"area" = @area>
  slot <"draw">
  implements <@Sized at 8 [@area]>
}

func.func private @area(%self: !cls.ref<@Shape>) {
  return
}
func.func private @unused() {
  return
}
func.func private @outside() attributes {cls.never_raises}

// CALLS:      start
// CALLS-NEXT:   calls (slot Shape.area)
// CALLS-NEXT:   calls outside
// CALLS:      (slot Shape.area)
// CALLS-NEXT:   calls area
// CALLS-SVG-DAG: >start</text>
// CALLS-SVG-DAG: >(slot Shape.area)</text>
func.func @start() {
  %vmt = cls.vmt_addr @"Box<a|b>{\"\\l&amp;}"
  %any = cls.upcast %vmt : !cls.vmt<@"Box<a|b>{\"\\l&amp;}"> to !cls.vmt<@Shape>
  %box = cls.new %any : !cls.vmt<@Shape>
  cls.method_call %box, @Shape["area"](%box) : !cls.ref<@Shape>, (!cls.ref<@Shape>) -> ()
  call @outside() : () -> ()
  return
}
