// The ops that make, read, call and count objects.

include "dialect/OpBase.td"

def Cls_NilOp : Cls_Op<"nil", [Pure]> {
  let summary = "The address of nothing";
  let description = [{
    ```mlir
    %none = cls.nil : !cls.ref<@Shape>
    ```
  }];
  let results = (outs Cls_Address:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def Cls_EqualOp : Cls_Op<"equal", [Pure]> {
  let summary = "Compare two addresses";
  let description = [{
    The types may differ, so that a comparison needs no cast.

    ```mlir
    %missing = cls.equal %shape, %none : !cls.ref<@Shape>, !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Cls_Address:$left, Cls_Address:$right);
  let results = (outs I1:$result);
  let assemblyFormat =
      "$left `,` $right attr-dict `:` type($left) `,` type($right)";
  let hasFolder = 1;
}

def Cls_NewOp : Cls_Op<"new", [Cls_MayRaise, InferTypeOpAdaptor]> {
  let summary = "Make an instance on the heap";
  let description = [{
    Allocates zeroed memory for an instance of `vmt`'s class and sets it up as
    `cls.init` does. The result is never nil: running out of memory raises.

    ```mlir
    %circle = cls.new %vmt : !cls.vmt<@Circle>
    ```
  }];
  let arguments = (ins Cls_VmtType:$vmt);
  let results = (outs Res<Cls_RefType, "", [MemAlloc]>:$result);
  let assemblyFormat = "$vmt attr-dict `:` qualified(type($vmt))";
}

def Cls_InitOp : Cls_Op<"init", [InferTypeOpAdaptor]> {
  let summary = "Make an instance in place";
  let description = [{
    Writes the addresses of the VMT and of the interface tables, and leaves the
    other bytes as they are. The result is `address`.

    ```mlir
    %circle = cls.init %memory, %vmt : !cls.vmt<@Circle>
    ```
  }];
  let arguments = (ins Arg<Cls_Pointer, "", [MemWrite]>:$address,
                       Cls_VmtType:$vmt);
  let results = (outs Cls_RefType:$result);
  let assemblyFormat = "$address `,` $vmt attr-dict `:` qualified(type($vmt))";
}

def Cls_DeleteOp : Cls_Op<"delete", [Cls_UsesSymbols]> {
  let summary = "Give an instance's memory back to the heap";
  let description = [{
    Runs no destructor. With a class, it promises that the object came from a
    `cls.new` of exactly that class, which tells the size of the block.

    ```mlir
    cls.delete %shape : !cls.ref<@Shape>
    cls.delete %shape, @Circle : !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Arg<Cls_RefType, "", [MemFree]>:$object,
                       OptionalAttr<FlatSymbolRefAttr>:$klass);
  let builders = [OpBuilder<(ins "::mlir::Value":$object), [{
    build($_builder, $_state, object, ::mlir::FlatSymbolRefAttr());
  }]>];
  let assemblyFormat =
      "$object (`,` $klass^)? attr-dict `:` qualified(type($object))";
}

def Cls_FieldAddrOp : Cls_Op<"field_addr", [Pure, Cls_UsesSymbols]> {
  let summary = "The address of an object's field";
  let description = [{
    `owner` is the class that declares the field. The object may be nil.

    ```mlir
    %radius = cls.field_addr %circle, @Circle["radius"] : !cls.ref<@Circle>
    ```
  }];
  let arguments = (ins Cls_RefType:$object, FlatSymbolRefAttr:$owner,
                       StrAttr:$field);
  let results = (outs Cls_Pointer:$result);
  let assemblyFormat = [{
    $object `,` $owner `[` $field `]` attr-dict `:` qualified(type($object))
  }];
}

def Cls_VmtOfOp : Cls_Op<"vmt_of", [Cls_UsesSymbols, InferTypeOpAdaptor]> {
  let summary = "The class of an object";
  let description = [{
    Reads the VMT's address from an object, which must not be nil.

    ```mlir
    %vmt = cls.vmt_of %shape : !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Arg<Cls_RefType, "", [MemRead]>:$object);
  let results = (outs Cls_VmtType:$result);
  let assemblyFormat = "$object attr-dict `:` qualified(type($object))";
}

def Cls_InterfaceOfOp
    : Cls_Op<"interface_of", [Pure, Cls_UsesSymbols, InferTypeOpAdaptor]> {
  let summary = "An interface that a class is known to implement";
  let description = [{
    Moves the address by the offset that `owner` lists for the interface. Nil
    gives nil. No reference is counted.

    ```mlir
    %printable = cls.interface_of %circle, @Circle[@Printable] : !cls.ref<@Circle>
    ```
  }];
  let arguments = (ins Cls_RefType:$object, FlatSymbolRefAttr:$owner,
                       FlatSymbolRefAttr:$interface);
  let results = (outs Cls_InterfaceType:$result);
  let assemblyFormat = [{
    $object `,` $owner `[` $interface `]` attr-dict `:` qualified(type($object))
  }];
}

def Cls_ObjectOfOp : Cls_Op<"object_of"> {
  let summary = "The instance behind an interface";
  let description = [{
    Nil if the interface is nil or its table belongs to no class.

    ```mlir
    %object = cls.object_of %printable : !cls.interface<@Printable> to !cls.ref<@Object>
    ```
  }];
  let arguments = (ins Arg<Cls_InterfaceType, "", [MemRead]>:$interface);
  let results = (outs Cls_RefType:$result);
  let assemblyFormat = [{
    $interface attr-dict `:` qualified(type($interface))
    `to` qualified(type($result))
  }];
}

def Cls_MethodAddrOp : Cls_Op<"method_addr", [Cls_UsesSymbols]> {
  let summary = "The code that a method call would run";
  let description = [{
    The operands are those of `cls.method_call`. The code found through an
    interface takes the interface, not the object, as its first argument.

    ```mlir
    %code = cls.method_addr %shape, @Shape["area"] : !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Arg<Cls_Receiver, "", [MemRead]>:$receiver,
                       FlatSymbolRefAttr:$owner, StrAttr:$slot);
  let results = (outs Cls_Pointer:$result);
  let assemblyFormat =
      "$receiver `,` $owner `[` $slot `]` attr-dict `:` type($receiver)";
}

def Cls_MethodCallOp : Cls_Op<"method_call",
    [Cls_MayRaise, Cls_UsesSymbols, ArgAndResultAttrsOpInterface]> {
  let summary = "Call a virtual or interface method";
  let description = [{
    `receiver` chooses the method and must not be nil. It is not passed by
    itself: it usually comes again as the first argument. `owner` is the class
    or interface that introduced the slot. Address types need not match those
    of the method's parameters.

    ```mlir
    %area = cls.method_call %shape, @Shape["area"](%shape)
        : !cls.ref<@Shape>, (!cls.ref<@Shape>) -> f64
    ```
  }];
  let arguments = (ins Cls_Receiver:$receiver, FlatSymbolRefAttr:$owner,
                       StrAttr:$slot, Variadic<AnyType>:$arguments,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<AnyType>:$result);
  let builders = [OpBuilder<(ins "::mlir::TypeRange":$results,
      "::mlir::Value":$receiver, "::mlir::FlatSymbolRefAttr":$owner,
      "::mlir::StringAttr":$slot, "::mlir::ValueRange":$arguments), [{
    build($_builder, $_state, results, receiver, owner, slot, arguments,
          nullptr, nullptr);
  }]>];
  let assemblyFormat = [{
    $receiver `,` $owner `[` $slot `]` `` `(` $arguments `)` attr-dict
    `:` type($receiver) `,` functional-type($arguments, $result)
  }];
  let hasVerifier = 1;
}

def Cls_ElementsOp : Cls_Op<"elements", [Pure]> {
  let summary = "The contents of a counted block";
  let description = [{
    Gives `block`, and promises that what is reached through the result overlaps
    no instance and no variable. With `header`, only the words before the
    elements are reached, which hold no address.

    ```mlir
    %first = cls.elements %array
    %after_length = cls.elements header %array
    ```
  }];
  let arguments = (ins Cls_Pointer:$block, UnitAttr:$header);
  let results = (outs Cls_Pointer:$result);
  let assemblyFormat = "(`header` $header^)? $block attr-dict";
}

def Cls_RetainOp : Cls_Op<"retain", [Cls_MayRaise, Cls_UsesSymbols]> {
  let summary = "Add a reference";
  let description = [{
    A counted pointer has its count two words before the address; a negative
    count marks a constant. A counted interface has a method to call, and only
    then may the op raise. Nil is skipped.

    ```mlir
    cls.retain %text : !llvm.ptr
    ```
  }];
  let arguments = (ins Cls_Counted:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
  let hasCanonicalizeMethod = 1;
}

def Cls_ReleaseOp : Cls_Op<"release", [Cls_MayRaise, Cls_UsesSymbols]> {
  let summary = "Drop a reference";
  let description = [{
    The opposite of `cls.retain`. A pointer whose last reference goes is passed
    to `destroy`; an interface sees to that itself.

    ```mlir
    cls.release %text, @free_string : !llvm.ptr
    cls.release %printable : !cls.interface<@Printable>
    ```
  }];
  let arguments = (ins Cls_Counted:$value,
                       OptionalAttr<FlatSymbolRefAttr>:$destroy);
  let assemblyFormat = "$value (`,` $destroy^)? attr-dict `:` type($value)";
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
}
