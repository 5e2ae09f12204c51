// Type tests and casts.

include "dialect/OpBase.td"

// Tests read memory, because `cls.init` may give an object another class.

def Cls_IsOp : Cls_Op<"is", [Cls_UsesSymbols]> {
  let summary = "Test the class of an object or a VMT";
  let description = [{
    True if `value` is of a listed class or, unless `exact`, of a descendant.
    Nil gives false; `nonnil` promises that `value` is not nil.

    ```mlir
    %round = cls.is %shape, [@Circle, @Oval] : !cls.ref<@Shape>
    %circle = cls.is nonnil exact %shape, [@Circle] : !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Arg<Cls_RefOrVmt, "", [MemRead]>:$value,
                       FlatSymbolRefArrayAttr:$classes, UnitAttr:$nonnil,
                       UnitAttr:$exact);
  let results = (outs I1:$result);
  let assemblyFormat = [{
    (`nonnil` $nonnil^)? (`exact` $exact^)? $value `,` $classes attr-dict
    `:` type($value)
  }];
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Cls_IsDynamicOp : Cls_Op<"is_dynamic", [Cls_UsesSymbols]> {
  let summary = "Test against a class that is known at run time";
  let description = [{
    True if `value` is of `vmt`'s class or of a descendant; false if either is
    nil.

    ```mlir
    %found = cls.is_dynamic %shape, %wanted : !cls.ref<@Shape>, !cls.vmt<@Shape>
    ```
  }];
  let arguments = (ins Arg<Cls_RefOrVmt, "", [MemRead]>:$value,
                       Cls_VmtType:$vmt);
  let results = (outs I1:$result);
  let assemblyFormat =
      "$value `,` $vmt attr-dict `:` type($value) `,` qualified(type($vmt))";
  let hasCanonicalizeMethod = 1;
}

def Cls_ClassifyOp : Cls_Op<"classify", [Cls_UsesSymbols]> {
  let summary = "Do a chain of type tests at once";
  let description = [{
    The index of the first listed class for which `cls.is` holds, or the number
    of classes if there is none. `value` must not be nil.

    ```mlir
    %arm = cls.classify %shape, [@Circle, @Square] : !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Arg<Cls_RefOrVmt, "", [MemRead]>:$value,
                       FlatSymbolRefArrayAttr:$classes);
  let results = (outs I32:$result);
  let assemblyFormat = "$value `,` $classes attr-dict `:` type($value)";
}

def Cls_AsOp : Cls_Op<"as", [Cls_Faults, Cls_UsesSymbols, InferTypeOpAdaptor]> {
  let summary = "Cast an object, with a check";
  let description = [{
    Gives `object`. Faults with code 219 unless it is nil or `cls.is` holds.

    ```mlir
    %circle = cls.as %shape, @Circle : !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Cls_RefType:$object, FlatSymbolRefAttr:$klass);
  let results = (outs Cls_RefType:$result);
  let assemblyFormat =
      "$object `,` $klass attr-dict `:` qualified(type($object))";
  let hasCanonicalizeMethod = 1;
}

def Cls_AsDynamicOp
    : Cls_Op<"as_dynamic", [Cls_Faults, Cls_UsesSymbols, InferTypeOpAdaptor]> {
  let summary = "Cast to a class that is known at run time, with a check";
  let description = [{
    Gives `object`, typed as `vmt` is. Faults with code 219 unless it is nil or
    `cls.is_dynamic` holds.

    ```mlir
    %found = cls.as_dynamic %object, %wanted : !cls.ref<@Object>, !cls.vmt<@Shape>
    ```
  }];
  let arguments = (ins Cls_RefType:$object, Cls_VmtType:$vmt);
  let results = (outs Cls_RefType:$result);
  let assemblyFormat = [{
    $object `,` $vmt attr-dict
    `:` qualified(type($object)) `,` qualified(type($vmt))
  }];
  let hasCanonicalizeMethod = 1;
}

def Cls_SupportsOp : Cls_Op<"supports", [Cls_UsesSymbols, InferTypeOpAdaptor]> {
  let summary = "Ask an object for an interface";
  let description = [{
    The first implementation that the object's class lists for this interface or
    for one with its identity. Nil if there is none or the object is nil. No
    reference is counted.

    ```mlir
    %printable = cls.supports %shape, @Printable : !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Arg<Cls_RefType, "", [MemRead]>:$object,
                       FlatSymbolRefAttr:$interface);
  let results = (outs Cls_InterfaceType:$result);
  let assemblyFormat =
      "$object `,` $interface attr-dict `:` qualified(type($object))";
}

def Cls_UpcastOp : Cls_Op<"upcast", [Pure, Cls_UsesSymbols]> {
  let summary = "View a reference as one to an ancestor";
  let description = [{
    Keeps the address and the kind of reference. It is always safe.

    ```mlir
    %shape = cls.upcast %circle : !cls.ref<@Circle> to !cls.ref<@Shape>
    ```
  }];
  let arguments = (ins Cls_Receiver:$value);
  let results = (outs Cls_Receiver:$result);
  let assemblyFormat = "$value attr-dict `:` type($value) `to` type($result)";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Cls_CastOp : Cls_Op<"cast", [Pure]> {
  let summary = "View an address as another type, without a check";
  let description = [{
    Keeps the address. The result's type proves nothing about it, unless a pass
    has marked the cast `proven`.

    ```mlir
    %circle = cls.cast %pointer : !llvm.ptr to !cls.ref<@Circle>
    ```
  }];
  let arguments = (ins Cls_Address:$value, UnitAttr:$proven);
  let results = (outs Cls_Address:$result);
  let assemblyFormat = [{
    (`proven` $proven^)? $value attr-dict `:` type($value) `to` type($result)
  }];
  let hasFolder = 1;
}
