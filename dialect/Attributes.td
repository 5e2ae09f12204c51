// The attributes of the cls dialect: static data and the members of a class.

#ifndef CLSC_DIALECT_ATTRIBUTES_TD
#define CLSC_DIALECT_ATTRIBUTES_TD

include "dialect/Dialect.td"
include "mlir/IR/EnumAttr.td"

class Cls_Attr<string name, string attrMnemonic> : AttrDef<Cls_Dialect, name> {
  let mnemonic = attrMnemonic;
}

def Cls_AddressAttr : Cls_Attr<"Address", "address"> {
  let summary = "An address inside static data";
  let description = [{
    The word at `offset` holds the address of a global, a function or a class's
    VMT, plus `addend` bytes.

    ```mlir
    #cls.address<8 = @greeting + 24>
    ```
  }];
  let parameters = (ins "uint64_t":$offset,
                        "::mlir::FlatSymbolRefAttr":$target,
                        DefaultValuedParameter<"int64_t", "0">:$addend);
  let assemblyFormat = "`<` $offset `=` $target (`+` $addend^)? `>`";
}

def Cls_DataAttr : Cls_Attr<"Data", "data"> {
  let summary = "The contents of static memory";
  let description = [{
    `size` bytes that start with `bytes` and go on with zeros. The addresses, in
    rising order of offset, replace the bytes under them.

    ```mlir
    #cls.data<16 bytes "\05" addresses [<8 = @greeting>]>
    ```
  }];
  let parameters = (ins "uint64_t":$size,
                        StringRefParameter<"", "\"\"">:$bytes,
                        OptionalArrayRefParameter<"AddressAttr">:$addresses);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

def Cls_FieldAttr : Cls_Attr<"Field", "field"> {
  let summary = "A named part of an instance";
  let description = [{
    ```mlir
    #cls.field<"radius" : f64 at 16>
    ```
  }];
  let parameters = (ins "::mlir::StringAttr":$name, "::mlir::Type":$type,
                        "uint64_t":$offset);
  let hasCustomAssemblyFormat = 1;
}

def Cls_SlotAttr : Cls_Attr<"Slot", "slot"> {
  let summary = "A word of a VMT that holds a method";
  let description = [{
    A slot without a method is abstract, and faults when it is called. Code may
    find a `pinned` slot by its offset, so it keeps its place and its method.

    ```mlir
    #cls.slot<"area" = @circle_area pinned>
    ```
  }];
  let parameters = (ins "::mlir::StringAttr":$name,
                        OptionalParameter<"::mlir::FlatSymbolRefAttr">:$method,
                        "bool":$pinned);
  let hasCustomAssemblyFormat = 1;
}

def Cls_ImplementationAttr : Cls_Attr<"Implementation", "implementation"> {
  let summary = "How a class implements an interface";
  let description = [{
    An instance holds the address of the table at `offset`. There is one method,
    or `abstract` (a null attribute), for each of the interface's; its first
    parameter is the object. Implementations may share an offset if one
    interface extends the other.

    ```mlir
    #cls.implementation<@Printable at 8 [@circle_print, abstract]>
    ```
  }];
  let parameters = (ins "::mlir::FlatSymbolRefAttr":$interface,
                        "uint64_t":$offset,
                        ArrayRefParameter<"::mlir::FlatSymbolRefAttr">:$methods);
  let hasCustomAssemblyFormat = 1;
}

def Cls_ScalarAttr : Cls_Attr<"Scalar", "scalar"> {
  let summary = "An integer, float or pointer inside a C aggregate";
  let description = [{
    ```mlir
    #cls.scalar<f32 at 4>
    ```
  }];
  let parameters = (ins "::mlir::Type":$type, "uint64_t":$offset);
  let assemblyFormat = "`<` $type `at` $offset `>`";
}

def Cls_AggregateAttr : Cls_Attr<"Aggregate", "aggregate"> {
  let summary = "What a C calling convention needs to know of a record";
  let description = [{
    The size, the alignment, and every scalar inside, through nested records and
    arrays. Scalars may overlap. Above 64 bytes no target looks at them, and
    they may be left out.

    ```mlir
    #cls.aggregate<16 align 8 [<f64 at 0>, <i32 at 8>]>
    ```
  }];
  let parameters = (ins "uint64_t":$size, "uint64_t":$alignment,
                        OptionalArrayRefParameter<"ScalarAttr">:$scalars);
  let assemblyFormat =
      "`<` $size `align` $alignment (` ` `[` $scalars^ `]`)? `>`";
  let genVerifyDecl = 1;
}

class Cls_ListAttr<string name, string attrMnemonic, string element>
    : ArrayOfAttr<Cls_Dialect, name, attrMnemonic, "::clsc::cls::" # element> {
  let summary = "A list that `cls.class` holds";
}

def Cls_FieldsAttr : Cls_ListAttr<"Fields", "fields", "FieldAttr">;
def Cls_SlotsAttr : Cls_ListAttr<"Slots", "slots", "SlotAttr">;
def Cls_ImplementationsAttr
    : Cls_ListAttr<"Implementations", "implementations", "ImplementationAttr">;

// The runtime knows these numbers.
def Cls_FloatOperation : I32EnumAttr<"FloatOperation", "float operation", [
  I32EnumAttrCase<"Add", 0, "add">,
  I32EnumAttrCase<"Subtract", 1, "sub">,
  I32EnumAttrCase<"Multiply", 2, "mul">,
  I32EnumAttrCase<"Divide", 3, "div">,
  I32EnumAttrCase<"Sqrt", 4, "sqrt">,
  I32EnumAttrCase<"Narrow", 5, "narrow">
]> {
  let cppNamespace = "::clsc::cls";
}

#endif
