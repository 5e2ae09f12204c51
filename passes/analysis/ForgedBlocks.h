// Where a program passes off other memory as a counted block or an object.

#ifndef CLSC_PASSES_ANALYSIS_FORGEDBLOCKS_H
#define CLSC_PASSES_ANALYSIS_FORGEDBLOCKS_H

#include "passes/analysis/Reachability.h"

namespace clsc {

struct Forgeries {
  /// The `cls.elements` ops that may be given an address inside a variable or
  /// an object.
  llvm::DenseSet<mlir::Operation *> blocks;
  /// The `cls.field_addr` and `cls.cast` ops that may take an address inside a
  /// variable, an object or a counted block for an instance on the heap.
  llvm::DenseSet<mlir::Operation *> objects;
};

/// Follows addresses through values, calls, and the variables and fields that
/// the code names.
Forgeries findForgeries(const Reachability &program,
                        const llvm::BitVector &heapClasses);

} // namespace clsc

#endif
