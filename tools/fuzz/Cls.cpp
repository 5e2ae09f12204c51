// Fuzzes the verifiers, and gives what they accept to every pass and pipeline.

#include "dialect/Dialect.h"
#include "passes/Pipelines.h"
#include "passes/printers/Printers.h"
#include "tools/fuzz/Fuzzer.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"

#include <set>

using namespace mlir;

static void buildPipelines(OpPassManager &passes,
                           const clsc::PipelineOptions &options) {
  clsc::buildOptimizePipeline(passes, options);
  clsc::buildLowerPipeline(passes, options);
}

static std::set<std::string> passNames() {
  clsc::registerPasses();
  registerTransformsPasses();
  OpPassManager passes;
  buildPipelines(passes, {.level = 3});
  std::set<std::string> names = {"add-witnesses",   "canonicalize",
                                 "count-receivers", "expand-witnesses",
                                 "inline",          "mem2reg"};
  for (StringRef what : clsc::printerNames())
    names.insert(("print-analysis{what=" + what + "}").str());
  for (Pass &pass : passes.getPasses())
    if (PassInfo::lookup(pass.getArgument()))
      names.emplace(pass.getArgument());
  return names;
}

/// A pass may refuse a module, so only a crash is a finding.
static void runOnCopy(PassManager &passes, ModuleOp module) {
  OwningOpRef<ModuleOp> copy = module.clone();
  (void)passes.run(*copy);
}

void clsc::fuzz::run(StringRef input) {
  static const std::set<std::string> names = passNames();
  DialectRegistry registry;
  cls::registerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
  // The parser needs a NUL after the text.
  auto module = parseSourceString<ModuleOp>(input.str(), &context);
  if (!module)
    return;
  module->print(llvm::nulls());

  for (const std::string &name : names) {
    auto alone = PassManager::on<ModuleOp>(&context);
    if (succeeded(parsePassPipeline(name, alone)))
      runOnCopy(alone, *module);
  }
  auto all = PassManager::on<ModuleOp>(&context);
  buildPipelines(all, {.level = choose(input, {0U, 1U, 2U, 3U}),
                       .typeTests = choose<const char *>(
                           input, {"auto", "set", "range", "bitset", "display",
                                   "walk", "auto"}),
                       .devirtualize = choose<const char *>(
                           input, {"none", "cha", "rta", "flow", "flow"})});
  runOnCopy(all, *module);
}
