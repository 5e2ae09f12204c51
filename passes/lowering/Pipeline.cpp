// The order of the lowering passes.

#include "passes/lowering/Passes.h"

#include "mlir/Pass/PassManager.h"

void clsc::buildLoweringPipeline(mlir::OpPassManager &passes,
                                 llvm::StringRef typeTests) {
  passes.addPass(createExpandCheckedCasts());
  passes.addPass(createExpandCountedInterfaces());
  passes.addPass(createLayOutVmts({.display = typeTests == "display"}));
  passes.addPass(createExpandTypeTests({.strategyName = typeTests.str()}));
  passes.addPass(createLowerObjects());
  passes.addPass(createLowerReferenceCounts());
  passes.addPass(createLowerChecks());
  passes.addPass(createAddMain());
  passes.addPass(createApplyCAbi());
  passes.addPass(createConvertClsToLlvm());
  passes.addPass(createLowerExceptions());
  passes.addPass(createConvertScalarsToLlvm());
}
