// The passes that record the classes at each site, and that read them back.

include "mlir/Pass/PassBase.td"

def CountReceivers : Pass<"count-receivers", "::mlir::ModuleOp"> {
  let summary = "Make the program write a profile";
  let description = [{
    Runs before the optimisations. Each method call and type test first counts
    the class of its operand, unless that is nil. The program writes the counts
    when it exits.
  }];
  let options = [
    Option<"file", "file", "std::string", [{"default.profile"}],
           "Where the program writes, unless CLSC_PROFILE names another file">
  ];
  let dependentDialects = ["::clsc::cls::ClsDialect"];
}

def ApplyProfile : Pass<"apply-profile", "::mlir::ModuleOp"> {
  let summary = "Give each site the counts of a profile";
  let description = [{
    Runs where `count-receivers` ran. Each method call and type test gets
    `cls.receivers`, a dictionary from the name of a class to its count, which
    is empty if the site never ran. A profile that is damaged, or that is of a
    program with other classes or sites, is an error.
  }];
  let options = [
    ListOption<"files", "files", "std::string", "The profiles to add up">
  ];
}
