// Whether an object may be reached other than through the value that names it.

#ifndef CLSC_PASSES_ANALYSIS_ESCAPES_H
#define CLSC_PASSES_ANALYSIS_ESCAPES_H

#include "passes/analysis/Reachability.h"

namespace clsc {

/// What happens to an object, or to an address inside it.
struct Fate {
  /// It is stored, merged with another object, or given to unknown code.
  bool escapes = false;
  /// The op that does so, which is gone once the function is changed.
  mlir::Operation *escape = nullptr;
  bool isReturned = false;
  /// These two would go away if the calls were made direct and inlined.
  bool isFreedByCallee = false;
  bool isDispatchedOn = false;
};

/// The values that a block argument, a select or a `cls.try` chooses among.
llvm::SmallVector<mlir::Value, 2> mergedValues(mlir::Value value);

/// Follows a value through its function and the functions that it is passed to.
class EscapeAnalysis {
public:
  explicit EscapeAnalysis(const Reachability &program) : program(program) {}

  /// Lists in `frees` the ops of the value's own function that delete it.
  Fate fateOf(mlir::Value object,
              llvm::SmallVectorImpl<mlir::Operation *> &frees);
  Fate fateOf(mlir::Value object);

private:
  Fate fateInCallee(mlir::func::CallOp call, unsigned index);

  const Reachability &program;
  llvm::DenseMap<std::pair<mlir::Operation *, unsigned>, Fate> parameters;
  unsigned depth = 0;
};

} // namespace clsc

#endif
