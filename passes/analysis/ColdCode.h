// The code that runs only on the way to a raise or to the program's end.

#ifndef CLSC_PASSES_ANALYSIS_COLDCODE_H
#define CLSC_PASSES_ANALYSIS_COLDCODE_H

#include "mlir/IR/Operation.h"

namespace clsc {

/// The branch weights of passing and of failing a check.
inline constexpr int32_t passingWeights[] = {(1 << 20) - 1, 1};

/// Passes use it to keep from growing code that seldom runs. It works out each
/// region when first asked, and does not follow later changes.
class ColdCode {
public:
  bool contains(mlir::Operation *op);

private:
  llvm::DenseSet<mlir::Region *> visited;
  llvm::DenseSet<mlir::Block *> cold;
};

} // namespace clsc

#endif
