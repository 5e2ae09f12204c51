// Who may see a reference count, and who is sure to hold a reference.

#ifndef CLSC_PASSES_ANALYSIS_COUNTS_H
#define CLSC_PASSES_ANALYSIS_COUNTS_H

#include "passes/analysis/Reachability.h"

namespace clsc {

/// Its answers are about the module as it was when the analysis was made. They
/// stay true as pairs are erased, since that leaves every block alive for as
/// long as it was, and adds no op that sees a count.
class CountAnalysis {
public:
  explicit CountAnalysis(const Reachability &program);

  /// Whether `op` may drop a reference that existed before it, or act on a
  /// count, as a copy on write does.
  bool maySeeCounts(mlir::Operation *op) const;
  /// Whether `value` is a parameter that has a reference, which nothing in the
  /// call can reach, in every caller.
  bool isHeldByCallers(mlir::Value value) const {
    return held.contains(cls::stripCasts(value));
  }
  /// The classes whose interfaces count in a way that no other code can see.
  const llvm::BitVector &quietClasses() const { return quiet; }

private:
  bool seesCountsItself(mlir::Operation *op) const;
  void findSeeingFunctions();
  void findHeldParameters(llvm::SetVector<mlir::Value> parameters);
  void findQuietClasses();

  const Reachability &program;
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<mlir::func::CallOp, 1>>
      calls;
  llvm::SetVector<mlir::Operation *> seeing;
  llvm::DenseSet<mlir::Value> held;
  /// The fields that functions with and without `cls.owns_count` use.
  llvm::DenseSet<std::pair<mlir::Attribute, mlir::Attribute>> countFields,
      otherFields;
  bool readsInterfaceCount = false;
  llvm::BitVector quiet;
};

} // namespace clsc

#endif
