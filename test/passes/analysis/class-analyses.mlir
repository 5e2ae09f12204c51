// What each analysis knows, as seen by the tests that it folds.
// RUN: cls-opt %s --fold-type-tests=analysis=cha | FileCheck %s --check-prefixes=CHECK,CHA,COARSE
// RUN: cls-opt %s --fold-type-tests=analysis=rta | FileCheck %s --check-prefixes=CHECK,LIVE,COARSE
// RUN: cls-opt %s --fold-type-tests=analysis=flow | FileCheck %s --check-prefixes=CHECK,LIVE,FLOW
// RUN: not cls-opt %s --fold-type-tests=analysis=magic 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// UNKNOWN: error: unknown class analysis 'magic'; use cha, rta or flow

!root = !cls.ref<@Root>

cls.class @Root size 8 align 8 {
  header <8>
  slot <"run">
}
cls.class @Cat : @Root size 8 align 8 {
  header <8>
  slot <"run" = @cat_run>
}
cls.class @Animal : @Root size 8 align 8 {
  header <8>
  slot <"run">
}
cls.class @Dog : @Animal size 8 align 8 {
  header <8 addresses [<0 = @Animal>]>
  slot <"run">
}
cls.class @Compared : @Root size 8 align 8 {
  header <8>
  slot <"run">
}
cls.global "private" @plain align 8 = <8>
cls.global "private" @shared align 8 = <8>
cls.global "private" @listed align 8 = <8>
cls.global @list align 8 = <16 addresses [<0 = @listed>, <8 = @callback>]>

func.func private @use(i1)
func.func private @overwrite(!llvm.ptr)

// CHECK-LABEL: func @only_compared
// CHA: cls.is
// LIVE-NOT: cls.is
func.func @only_compared(%object: !root, %vmt: !cls.vmt<@Root>) -> (i1, i1) {
  %compared = cls.vmt_addr @Compared
  %same = cls.equal %vmt, %compared : !cls.vmt<@Root>, !cls.vmt<@Compared>
  %result = cls.is %object, [@Compared] : !root
  return %same, %result : i1, i1
}

// A header names the parent, so the program can make instances of it.
// CHECK-LABEL: func @named_by_header
// CHECK-NEXT: cls.is exact
func.func @named_by_header(%object: !root) -> i1 {
  %result = cls.is exact %object, [@Animal] : !root
  return %result : i1
}

// CHECK-LABEL: func private @parameter
// COARSE: cls.is
// FLOW-NOT: cls.is
func.func private @parameter(%object: !root) -> !root {
  %result = cls.is %object, [@Dog] : !root
  call @use(%result) : (i1) -> ()
  return %object : !root
}

// CHECK-LABEL: func private @callback
// CHECK-NEXT: cls.is
func.func private @callback(%object: !root) {
  %result = cls.is %object, [@Dog] : !root
  call @use(%result) : (i1) -> ()
  return
}

// CHECK-LABEL: func private @cat_run
// COARSE: cls.is
// FLOW-NOT: cls.is
func.func private @cat_run(%self: !root) {
  %result = cls.is %self, [@Dog] : !root
  call @use(%result) : (i1) -> ()
  return
}

// CHECK-LABEL: func @store
func.func @store(%any: !root) -> !cls.vmt<@Dog> {
  %vmt = cls.vmt_addr @Cat
  %cat = cls.new %vmt : !cls.vmt<@Cat>
  %object = cls.upcast %cat : !cls.ref<@Cat> to !root
  %same = call @parameter(%object) : (!root) -> !root
  call @callback(%object) : (!root) -> ()
  cls.method_call %any, @Root["run"](%any) : !root, (!root) -> ()
  %plain = cls.address_of @plain
  llvm.store %same, %plain : !root, !llvm.ptr
  %listed = cls.address_of @listed
  llvm.store %same, %listed : !root, !llvm.ptr
  %shared = cls.address_of @shared
  llvm.store %same, %shared : !root, !llvm.ptr
  call @overwrite(%shared) : (!llvm.ptr) -> ()
  %dog = cls.vmt_addr @Dog
  return %dog : !cls.vmt<@Dog>
}

// CHECK-LABEL: func @variable
// COARSE: cls.is
// FLOW-NOT: cls.is
func.func @variable() -> i1 {
  %address = cls.address_of @plain
  %object = llvm.load %address : !llvm.ptr -> !root
  %result = cls.is %object, [@Dog] : !root
  return %result : i1
}

// CHECK-LABEL: func @escaped_variables
// CHECK-COUNT-2: cls.is
func.func @escaped_variables() -> (i1, i1) {
  %shared = cls.address_of @shared
  %a = llvm.load %shared : !llvm.ptr -> !root
  %first = cls.is %a, [@Dog] : !root
  %listed = cls.address_of @listed
  %b = llvm.load %listed : !llvm.ptr -> !root
  %second = cls.is %b, [@Dog] : !root
  return %first, %second : i1, i1
}
