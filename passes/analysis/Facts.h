// What is known about addresses at one place, from the code that dominates it.

#ifndef CLSC_PASSES_ANALYSIS_FACTS_H
#define CLSC_PASSES_ANALYSIS_FACTS_H

#include "passes/analysis/ClassAnalysis.h"

#include "mlir/IR/Dominance.h"

namespace clsc {

/// Narrows the answers of a `ClassAnalysis` by how a value was made, and by the
/// tests and checks that it has passed.
class Facts {
public:
  using Visitor = llvm::function_ref<void(mlir::Operation *)>;

  explicit Facts(const ClassAnalysis &analysis)
      : hierarchy(analysis.program.hierarchy), analysis(analysis) {}

  /// Visits the reachable ops of a function, each after those that dominate it.
  /// `visitor` may ask what holds just before its op, and must not change the
  /// control flow or erase anything.
  void walk(mlir::func::FuncOp function, Visitor visitor);

  PossibleClasses classesOf(mlir::Value value) const;
  /// Whether the code before has shown anything about `value`.
  bool isNarrowed(mlir::Value value) const {
    return newest.contains(cls::stripCasts(value));
  }
  /// For any address.
  bool isNonNil(mlir::Value value) const;
  /// The nil checks of `value` that the walk has met.
  llvm::SmallVector<cls::CheckNilOp, 1> nilChecksOf(mlir::Value value) const {
    return nilChecks.lookup(cls::stripCasts(value));
  }

  const ClassHierarchy &hierarchy;
  const ClassAnalysis &analysis;

private:
  using Fact = std::pair<mlir::Value, PossibleClasses>;
  using FactList = llvm::SmallVector<Fact, 0>;

  /// Gives what holds wherever the region yields.
  FactList walkRegion(mlir::Region &region, mlir::DominanceInfo &dominance,
                      Visitor visitor);
  void enter(mlir::Block *block);
  void learn(mlir::Operation *op);
  void assume(mlir::Value condition, bool holds);
  void assumeEqual(mlir::Value value, mlir::Value other, bool holds);
  void assumeNonNil(mlir::Value value);
  void narrow(mlir::Value value, const llvm::BitVector &classes);
  void record(mlir::Value value, PossibleClasses set);
  void forgetAfter(size_t count);
  /// Leaves out the classes that an object may have been given since.
  PossibleClasses lookup(mlir::Value value) const;

  /// The facts in force, oldest first, each with the index of the one it hides.
  std::vector<std::pair<Fact, int>> log;
  llvm::DenseMap<mlir::Value, int> newest;
  llvm::DenseMap<mlir::Operation *, FactList> afterTry;
  llvm::DenseMap<mlir::Value, llvm::SmallVector<cls::CheckNilOp, 1>> nilChecks;
};

} // namespace clsc

#endif
