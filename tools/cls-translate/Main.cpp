// Translates a module of cls or of the LLVM dialect to LLVM IR.

#include "dialect/Dialect.h"
#include "passes/Pipelines.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "mlir/Tools/mlir-translate/MlirTranslateMain.h"
#include "mlir/Tools/mlir-translate/Translation.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

using namespace mlir;

static void addDialects(DialectRegistry &registry) {
  clsc::cls::registerDialects(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
}

static LogicalResult printLlvmIr(ModuleOp module, raw_ostream &output) {
  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> translated =
      translateModuleToLLVMIR(module, context);
  if (!translated)
    return failure();
  output << *translated;
  return success();
}

static LogicalResult lowerAndPrint(ModuleOp module, raw_ostream &output) {
  // Only clsc can finish the debugging information.
  module.walk([](LLVM::DbgDeclareOp declaration) { declaration.erase(); });
  PassManager passes(module.getContext());
  passes.addPass(createStripDebugInfoPass());
  clsc::buildLowerPipeline(passes, {});
  if (failed(passes.run(module)))
    return failure();
  return printLlvmIr(module, output);
}

int main(int argc, char **argv) {
  TranslateFromMLIRRegistration lowered("mlir-to-llvmir",
                                        "Translate the LLVM dialect to LLVM IR",
                                        printLlvmIr, addDialects);
  TranslateFromMLIRRegistration unlowered(
      "cls-to-llvmir", "Run cls-lower, and translate the result to LLVM IR",
      lowerAndPrint, addDialects);
  return failed(mlirTranslateMain(argc, argv, "cls translation driver")) ? 1
                                                                         : 0;
}
