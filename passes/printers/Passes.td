// The pass that shows what the analyses know.

include "mlir/Pass/PassBase.td"

def PrintAnalysis : Pass<"print-analysis", "::mlir::ModuleOp"> {
  let summary = "Print an analysis to standard output";
  let description = [{
    Changes nothing. The analyses follow values but not variables, so run
    `simplify` first.

    | `what` | Shows |
    |---|---|
    | `hierarchy`, `hierarchy-dot` | each class with its number, fields, VMT and interface tables |
    | `call-graph`, `call-graph-dot` | what each function may call |
    | `reachability` | the reached functions, the live classes and their used slots |
    | `receivers` | the classes that `analysis` finds at each call and type test |
    | `escapes` | the fate of each new object and object parameter |
    | `counts` | which calls may see a reference count, and which parameters their callers hold |
    | `raises` | which functions may raise |
    | `fault-observers` | which checks a handler may see fail |
    | `cold-code` | the calls that lead only to a raise |
    | `forgeries` | where other memory may pass for an object or a counted block |
    | `precision`, `precision-csv` | each class analysis beside the counts of `apply-profile` |
  }];
  let options = [
    Option<"what", "what", "std::string", [{"hierarchy"}], "What to print">,
    Option<"analysis", "analysis", "std::string", [{"flow"}],
           "The class analysis for `receivers`">
  ];
  let dependentDialects = ["::clsc::cls::ClsDialect"];
}
