// The passes that make a program check its own optimisations.

include "mlir/Pass/PassBase.td"

def AddWitnesses : Pass<"add-witnesses", "::mlir::ModuleOp"> {
  let summary = "Record what each type test and method call should do";
  let description = [{
    Runs before the optimisations. A witness is a call to an external function,
    which no pass can see through, with the question in its attributes. One
    follows each type test, checked cast, `cls.supports`, `cls.vmt_of` and
    comparison of VMTs, one precedes each `cls.method_call`, and one starts each
    method.
  }];
  let dependentDialects = ["::clsc::cls::ClsDialect"];
}

def ExpandWitnesses : Pass<"expand-witnesses", "::mlir::ModuleOp"> {
  let summary = "Compare what the program does with its witnesses";
  let description = [{
    Runs after the optimisations. Each witness works out its answer from the
    object's VMT. If the program's differs, it prints the source position and
    exits with status 70.
  }];
  let dependentDialects = ["::clsc::cls::ClsDialect"];
}
