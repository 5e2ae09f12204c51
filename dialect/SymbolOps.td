// Classes, interfaces and variables, and the ops that take their addresses.

include "dialect/OpBase.td"

def Cls_ClassOp
    : Cls_Op<"class", [Symbol, Cls_UsesSymbols, HasParent<"::mlir::ModuleOp">]> {
  let summary = "Declare a class";
  let description = [{
    Gives the final layout of an instance and of the VMT. An instance holds its
    VMT's address at `vmt_offset` (0 if absent), the same in all descendants.

    `field`s are the class's own. `slot`s and `implements` list everything,
    inherited entries too, and the parent's slots come first. A VMT starts with
    the `header`, which only the front end reads and which has one size in all
    descendants; slot N is the Nth word after it.

    `lay-out-vmts` adds `position`: the VMT's offset in the global of all VMTs.

    ```mlir
    cls.class @Circle : @Shape size 24 align 8 {
      header <8 addresses [<0 = @circle_name>]>
      field <"radius" : f64 at 16>
      slot <"area" = @circle_area>
      implements <@Printable at 8 [@circle_print]>
    }
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name,
                       OptionalAttr<FlatSymbolRefAttr>:$parent,
                       I64Attr:$size, I64Attr:$alignment,
                       DefaultValuedAttr<I64Attr, "0">:$vmt_offset,
                       OptionalAttr<Cls_DataAttr>:$header,
                       Cls_FieldsAttr:$fields, Cls_SlotsAttr:$slots,
                       Cls_ImplementationsAttr:$implementations,
                       OptionalAttr<I64Attr>:$position);
  let assemblyFormat = [{
    $sym_name (`:` $parent^)? `size` $size `align` $alignment
    (`vmt_offset` $vmt_offset^)? (`position` $position^)? ``
    custom<Members>($header, $fields, $slots, $implementations)
    attr-dict-with-keyword
  }];
  let extraClassDeclaration = [{
    uint64_t getHeaderSize();
    /// One of the class's own fields; null if it has none of that name.
    FieldAttr findField(::mlir::StringAttr name);
    std::optional<unsigned> findSlot(::mlir::StringAttr name);
    /// The first one listed for exactly that interface, or null.
    ImplementationAttr findImplementation(::mlir::FlatSymbolRefAttr interface);
  }];
  let hasVerifier = 1;
}

def Cls_InterfaceOp : Cls_Op<"interface",
    [Symbol, Cls_UsesSymbols, HasParent<"::mlir::ModuleOp">]> {
  let summary = "Declare an interface";
  let description = [{
    Names the methods of a table, the parent's first. Interfaces with one
    `identity` answer each other's `cls.supports`. In a `counted` interface,
    methods 1 and 2 add and drop a reference; each takes only the interface and
    gives an `i32`.

    ```mlir
    cls.interface counted @Printable : @Unknown identity "printable"
        ["query", "add_ref", "release", "print"]
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name,
                       OptionalAttr<FlatSymbolRefAttr>:$parent,
                       OptionalAttr<StrAttr>:$identity, StrArrayAttr:$methods,
                       UnitAttr:$counted);
  let assemblyFormat = [{
    (`counted` $counted^)? $sym_name (`:` $parent^)? (`identity` $identity^)?
    $methods attr-dict
  }];
  let extraClassDeclaration = [{
    static constexpr unsigned retainMethod = 1, releaseMethod = 2;
    std::optional<unsigned> findMethod(::mlir::StringAttr name);
  }];
  let hasVerifier = 1;
}

def Cls_GlobalOp
    : Cls_Op<"global", [Symbol, Cls_UsesSymbols, HasParent<"::mlir::ModuleOp">]> {
  let summary = "Declare static memory";
  let description = [{
    A global without data is defined elsewhere. A `private` one is not visible
    to the linker. `type` is given if the global holds a single scalar. A
    private `constant` may share its address with an equal one.

    ```mlir
    cls.global "private" constant @greeting align 1 = <6 bytes "hello">
    cls.global "private" thread_local @depth : i32 align 4 = <4>
    cls.global "private" @environ align 8
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<TypeAttr>:$type, I64Attr:$alignment,
                       OptionalAttr<Cls_DataAttr>:$data, UnitAttr:$constant,
                       UnitAttr:$per_thread);
  let assemblyFormat = [{
    ($sym_visibility^)? (`constant` $constant^)? (`thread_local` $per_thread^)?
    $sym_name (`:` $type^)? `align` $alignment (`=` $data^)? attr-dict
  }];
  let hasVerifier = 1;
}

def Cls_AddressOfOp : Cls_Op<"address_of", [Pure, Cls_UsesSymbols]> {
  let summary = "The address of a global or a function";
  let description = [{
    Distinct functions have distinct addresses.

    ```mlir
    %text = cls.address_of @greeting
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$symbol);
  let results = (outs Cls_Pointer:$result);
  let assemblyFormat = "$symbol attr-dict";
}

def Cls_VmtAddrOp
    : Cls_Op<"vmt_addr", [Pure, Cls_UsesSymbols, InferTypeOpAdaptor]> {
  let summary = "The address of a class's VMT";
  let description = [{
    ```mlir
    %circle = cls.vmt_addr @Circle
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$klass);
  let results = (outs Cls_VmtType:$result);
  let assemblyFormat = "$klass attr-dict";
}

def Cls_TableAddrOp : Cls_Op<"table_addr", [Pure, Cls_UsesSymbols]> {
  let summary = "The address of an interface table";
  let description = [{
    What an instance of exactly that class holds at `offset`. No two classes
    share a table, so the address tells the class behind an interface.

    ```mlir
    %table = cls.table_addr @Circle at 8
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$klass, I64Attr:$offset);
  let results = (outs Cls_Pointer:$result);
  let assemblyFormat = "$klass `at` $offset attr-dict";
}

def Cls_LocalOp : Cls_Op<"local",
    [DeclareOpInterfaceMethods<PromotableAllocationOpInterface>]> {
  let summary = "Stack memory for a variable";
  let description = [{
    Room for one `type` with undefined contents. Unlike `llvm.alloca`, it is
    part of the function's frame wherever it stands, so inlining need not move
    it, and `mem2reg` can promote it when it holds a type of this dialect.

    ```mlir
    %shape = cls.local !cls.ref<@Shape> align 8
    %buffer = cls.local !llvm.array<256 x i8> align 1
    ```
  }];
  let arguments = (ins TypeAttr:$element_type, I64Attr:$alignment);
  let results = (outs Res<Cls_Pointer, "",
                          [MemAlloc<AutomaticAllocationScopeResource>]>:$result);
  let assemblyFormat = "$element_type `align` $alignment attr-dict";
  let hasVerifier = 1;
}
