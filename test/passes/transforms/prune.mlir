// RUN: cls-opt %s --prune | FileCheck %s --implicit-check-not=dead

// CHECK: cls.interface @Sink
cls.interface @Sink ["put"]

// CHECK-LABEL: cls.class @Base
// CHECK-NEXT: header <8>
// CHECK-NEXT: slot <"called">
cls.class @Base size 8 align 8 {
  header <8 addresses [<0 = @dead_name>]>
  slot <"called" = @dead_base_method>
}

// CHECK-LABEL: cls.class @Made
// CHECK-NEXT: header <8 addresses [<0 = @published>]>
// CHECK-NEXT: slot <"called" = @called>
// CHECK-NEXT: slot <"idle">
// CHECK-NEXT: slot <"compared" = @compared>
// CHECK-NEXT: slot <"pinned" = @pinned pinned>
// CHECK-NEXT: implements <@Sink at 8 [@put]>
cls.class @Made : @Base size 16 align 8 {
  header <8 addresses [<0 = @published>]>
  slot <"called" = @called>
  slot <"idle" = @dead_idle>
  slot <"compared" = @compared>
  slot <"pinned" = @pinned pinned>
  implements <@Sink at 8 [@put]>
}

// CHECK-LABEL: cls.class @Tested
// CHECK: slot <"called">
// CHECK-NEXT: implements <@Sink at 8 [abstract]>
cls.class @Tested : @Base size 16 align 8 {
  header <8>
  slot <"called" = @dead_idle>
  implements <@Sink at 8 [@dead_idle]>
}

// CHECK-LABEL: cls.class @Listed
// CHECK: slot <"called" = @listed_method>
cls.class @Listed : @Base size 8 align 8 {
  header <8>
  slot <"called" = @listed_method>
}

cls.class @dead_class : @Base size 8 align 8 {
  header <8>
  slot <"called" = @dead_idle>
}

// CHECK: @table
cls.global "private" @table align 8 = <8 addresses [<0 = @Listed>]>
cls.global "private" @dead_name align 1 = <4>

// CHECK-COUNT-7: func.func private
func.func private @called(!cls.ref<@Base>)
func.func private @compared(!cls.ref<@Base>)
func.func private @pinned(!cls.ref<@Base>)
func.func private @published(!cls.ref<@Base>)
func.func private @put(!cls.ref<@Base>)
func.func private @listed_method(!cls.ref<@Base>)
func.func private @destroy(!llvm.ptr)
func.func private @dead_base_method(!cls.ref<@Base>)
func.func private @dead_idle(!cls.ref<@Base>)
func.func private @dead_cycle() {
  %vmt = cls.vmt_addr @dead_class
  %object = cls.new %vmt : !cls.vmt<@dead_class>
  call @dead_cycle() : () -> ()
  return
}

// CHECK: func @main
func.func @main() {
  %vmt = cls.vmt_addr @Made
  %object = cls.new %vmt : !cls.vmt<@Made>
  cls.method_call %object, @Base["called"](%object)
      : !cls.ref<@Made>, (!cls.ref<@Made>) -> ()
  %code = cls.method_addr %object, @Made["compared"] : !cls.ref<@Made>
  %test = cls.is %object, [@Tested] : !cls.ref<@Made>
  %table = cls.address_of @table
  cls.release %table, @destroy : !llvm.ptr
  return
}
