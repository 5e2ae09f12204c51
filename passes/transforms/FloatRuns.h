// Runs of floating-point operations whose checks may be made together.

#ifndef CLSC_PASSES_TRANSFORMS_FLOATRUNS_H
#define CLSC_PASSES_TRANSFORMS_FLOATRUNS_H

#include "passes/analysis/Reachability.h"

namespace clsc {

/// Checks with nothing between them that a handler could see.
struct FloatRun {
  llvm::SmallVector<cls::CheckFloatOp> checks;
  /// For a load from a local, the value that the run had stored there.
  llvm::DenseMap<mlir::Value, mlir::Value> loaded;

  mlir::Value resolve(mlir::Value value) const {
    return loaded.lookup_or(value, value);
  }
  /// The results that must be finite for all of the run's to be.
  llvm::SmallVector<mlir::Value> lastResults() const;
};

std::vector<FloatRun> findFloatRuns(mlir::func::FuncOp function);

/// The op that makes what `check` tests, if it has just the check's inputs.
mlir::Operation *checkedOp(cls::CheckFloatOp check);

} // namespace clsc

#endif
