// The stages in which a program is MLIR.

#ifndef CLSC_LIB_DRIVER_MIDDLEEND_H
#define CLSC_LIB_DRIVER_MIDDLEEND_H

#include "lib/driver/Invocation.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/Timing.h"

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace clsc {

class Experiment;

/// Makes MLIR's printing, timing and reproducer flags known to LLVM's parser.
void registerMlirFlags();
void prepareContext(mlir::MLIRContext &context);

/// Drops the debugging information of stored IR, unless it `isWanted`. Local
/// variables go in any case if the IR was stored without its locations.
void pruneDebugInfo(mlir::ModuleOp module, bool isWanted);

/// Runs the pipelines that come before the invocation's last stage.
mlir::LogicalResult runPipelines(mlir::ModuleOp module,
                                 const Invocation &invocation,
                                 Experiment &experiment,
                                 mlir::TimingScope &timing);

/// Null after an error, which goes to the module's context.
std::unique_ptr<llvm::Module> translate(mlir::ModuleOp module,
                                        const Invocation &invocation,
                                        llvm::LLVMContext &context);

} // namespace clsc

#endif
