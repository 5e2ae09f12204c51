// Whether a program passes off other memory as a counted block or an object.

#ifndef CLSC_PASSES_ANALYSIS_FORGEDBLOCKS_H
#define CLSC_PASSES_ANALYSIS_FORGEDBLOCKS_H

#include "passes/analysis/Reachability.h"

namespace clsc {

/// Each is an op that shows such a forgery, or null.
struct Forgeries {
  /// An address inside a variable or an object is indexed or released.
  mlir::Operation *block = nullptr;
  /// An address inside a variable, an object or a counted block is used as an
  /// instance of a class that should lie on the heap.
  mlir::Operation *object = nullptr;
};

/// Follows addresses through values, calls, and the variables and fields that
/// the code names.
Forgeries findForgeries(const Reachability &program,
                        const llvm::BitVector &heapClasses);

} // namespace clsc

#endif
