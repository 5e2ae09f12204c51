// Runs passes and pipelines on cls modules.

#include "dialect/Dialect.h"
#include "passes/Pipelines.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  clsc::cls::registerDialects(registry);
  mlir::registerTransformsPasses();
  clsc::registerPasses();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "cls optimiser driver\n", registry));
}
