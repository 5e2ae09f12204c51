// RUN: clsc %s --check-optimizations --run
// RUN: cls-opt %s --add-witnesses --mlir-print-debuginfo -o %t.mlir

// Each `sed` stands for an unsound pass.
// RUN: sed '/cls.is /s/\[@Leaf\]/[@Other]/' %t.mlir \
// RUN:   | cls-opt --cls-optimize --expand-witnesses --mlir-print-debuginfo -o %t.test.mlir
// RUN: not clsc %t.test.mlir --run 2>&1 | FileCheck %s --check-prefix=TEST
// RUN: sed 's/"run" = @leaf_run/"run" = @base_run/' %t.mlir \
// RUN:   | cls-opt --cls-optimize --expand-witnesses --mlir-print-debuginfo -o %t.call.mlir
// RUN: not clsc %t.call.mlir --run 2>&1 | FileCheck %s --check-prefix=CALL
// RUN: sed 's/\[@leaf_put\]/[@base_run]/' %t.mlir \
// RUN:   | cls-opt --cls-optimize --expand-witnesses --mlir-print-debuginfo -o %t.table.mlir
// RUN: not clsc %t.table.mlir --run 2>&1 | FileCheck %s --check-prefix=TABLE
// RUN: sed 's/\[@pipe_get\]/[@pipe_put]/' %t.mlir \
// RUN:   | cls-opt --cls-optimize --expand-witnesses --mlir-print-debuginfo -o %t.tables.mlir
// RUN: not clsc %t.tables.mlir --run 2>&1 | FileCheck %s --check-prefix=TABLES

// DEFINE: %{edit} =
// DEFINE: %{prefix} =
// DEFINE: %{is-caught} = sed '%{edit}' %t.mlir \
// DEFINE:   | cls-opt --expand-witnesses --mlir-print-debuginfo -o %t.wrong.mlir && \
// DEFINE:   not clsc %t.wrong.mlir -O0 --run 2>&1 | FileCheck %s --check-prefix=%{prefix}
// REDEFINE: %{edit} = s/cls.is_dynamic /cls.equal /
// REDEFINE: %{prefix} = DYNAMIC
// RUN: %{is-caught}
// REDEFINE: %{edit} = /cls.classify /s/@Other/@Base/
// REDEFINE: %{prefix} = CHAIN
// RUN: %{is-caught}
// REDEFINE: %{edit} = s/cls.supports .* loc/cls.nil : !cls.interface<@Sink> loc/
// REDEFINE: %{prefix} = QUERY
// RUN: %{is-caught}
// REDEFINE: %{edit} = s/cls.vmt_of .* loc/cls.nil : !cls.vmt<@Leaf> loc/
// REDEFINE: %{prefix} = VMT
// RUN: %{is-caught}
// REDEFINE: %{edit} = s/cls.equal .* loc/arith.constant false loc/
// REDEFINE: %{prefix} = EQUAL
// RUN: %{is-caught}

!leaf = !cls.ref<@Leaf>
!sink = !cls.interface<@Sink>
!pipe = !cls.ref<@Pipe>
!source = !cls.interface<@Source>

module attributes {cls.entry = @start} {
  cls.interface @Sink ["put"]
  cls.interface @Source ["get"]
  cls.class @Base size 8 align 8 {
    slot <"run" = @base_run>
  }
  cls.class @Other : @Base size 8 align 8 {
    slot <"run" = @base_run>
  }
  cls.class @Leaf : @Base size 16 align 8 {
    slot <"run" = @leaf_run>
    implements <@Sink at 8 [@leaf_put]>
  }
  cls.class @Pipe : @Base size 24 align 8 {
    slot <"run" = @base_run>
    implements <@Sink at 8 [@pipe_put]>
    implements <@Source at 16 [@pipe_get]>
  }
  func.func private @pipe_put(%self: !pipe) {
    return
  }
  func.func private @pipe_get(%self: !pipe) {
    return
  }
  func.func private @base_run(%self: !cls.ref<@Base>) {
    return
  }
  func.func private @leaf_put(%self: !leaf) {
    return
  }
  // Calling the inherited method is no mismatch.
  func.func private @leaf_run(%self: !leaf) {
    %base = cls.upcast %self : !leaf to !cls.ref<@Base>
    call @base_run(%base) : (!cls.ref<@Base>) -> ()
    return
  }
  func.func @start() {
    %vmt = cls.vmt_addr @Leaf
    %leaf = cls.new %vmt : !cls.vmt<@Leaf>
    // TEST: witnesses.mlir:[[#@LINE+1]]:13: error: after optimisation, this type test gave the wrong answer
    %test = cls.is %leaf, [@Leaf] : !leaf
    %cast = cls.as %leaf, @Base : !leaf
    // DYNAMIC: witnesses.mlir:[[#@LINE+1]]:[[#]]: error: after optimisation, this type test gave the wrong answer
    %dynamic = cls.is_dynamic %leaf, %vmt : !leaf, !cls.vmt<@Leaf>
    // CHAIN: witnesses.mlir:[[#@LINE+1]]:[[#]]: error: after optimisation, this type test gave the wrong answer
    %arm = cls.classify %leaf, [@Other, @Leaf] : !leaf
    // QUERY: witnesses.mlir:[[#@LINE+1]]:[[#]]: error: after optimisation, this type test gave the wrong answer
    %found = cls.supports %leaf, @Sink : !leaf
    // VMT: witnesses.mlir:[[#@LINE+1]]:[[#]]: error: after optimisation, this type test gave the wrong answer
    %own = cls.vmt_of %leaf : !leaf
    // EQUAL: witnesses.mlir:[[#@LINE+1]]:[[#]]: error: after optimisation, this type test gave the wrong answer
    %same = cls.equal %own, %vmt : !cls.vmt<@Leaf>, !cls.vmt<@Leaf>
    // CALL: witnesses.mlir:[[#@LINE+1]]:5: error: after optimisation, this call ran the wrong method
    cls.method_call %leaf, @Base["run"](%leaf) : !leaf, (!leaf) -> ()
    %sink = cls.interface_of %leaf, @Leaf[@Sink] : !leaf
    // TABLE: witnesses.mlir:[[#@LINE+1]]:5: error: after optimisation, this call ran the wrong method
    cls.method_call %sink, @Sink["put"](%sink) : !sink, (!sink) -> ()

    // Which method is right depends on the table, not only on the class.
    %pipe_vmt = cls.vmt_addr @Pipe
    %pipe = cls.new %pipe_vmt : !cls.vmt<@Pipe>
    %in = cls.interface_of %pipe, @Pipe[@Sink] : !pipe
    cls.method_call %in, @Sink["put"](%in) : !sink, (!sink) -> ()
    %out = cls.interface_of %pipe, @Pipe[@Source] : !pipe
    // TABLES: witnesses.mlir:[[#@LINE+1]]:5: error: after optimisation, this call ran the wrong method
    cls.method_call %out, @Source["get"](%out) : !source, (!source) -> ()
    return
  }
}
