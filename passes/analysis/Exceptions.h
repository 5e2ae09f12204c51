// Where exceptions may start, and where a handler may see them.

#ifndef CLSC_PASSES_ANALYSIS_EXCEPTIONS_H
#define CLSC_PASSES_ANALYSIS_EXCEPTIONS_H

#include "passes/analysis/CallGraph.h"

namespace clsc {

/// If `op` is a `cls.try` of a single op, as a front end makes it, that op;
/// otherwise `op`.
mlir::Operation *unwrapTry(mlir::Operation *op);

/// An MLIR analysis: which functions and ops may raise or fault. It is the
/// least solution, so neither recursion nor a handler that nothing reaches
/// makes a function raise.
class RaiseAnalysis {
public:
  RaiseAnalysis(mlir::Operation *module, mlir::AnalysisManager &analyses);

  bool functionMayRaise(mlir::func::FuncOp function) const;
  /// Whether anything may leave the body of a function or of a `cls.try`.
  bool mayRaise(mlir::Region &region);

private:
  bool mayRaise(mlir::Operation *op);
  bool mayRaise(const Callee *callee);
  bool evaluate(const Callee *callee);

  CallGraph &calls;
  llvm::DenseSet<const Callee *> raising;
  /// Who was judged on the belief that a callee does not raise.
  llvm::DenseMap<const Callee *, llvm::SmallSetVector<const Callee *, 2>>
      dependents;
  llvm::SetVector<const Callee *> pending;
  const Callee *current = nullptr;
};

/// An MLIR analysis: whether a handler or a clean-up that does more than free
/// memory may run because of a fault.
class FaultObservers {
public:
  FaultObservers(mlir::Operation *module, mlir::AnalysisManager &analyses);

  bool mayObserve(mlir::Operation *op) const;

private:
  llvm::DenseSet<mlir::Operation *> observedFunctions;
};

} // namespace clsc

#endif
