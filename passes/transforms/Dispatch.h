// Plans for replacing a method call by tests and direct calls.

#ifndef CLSC_PASSES_TRANSFORMS_DISPATCH_H
#define CLSC_PASSES_TRANSFORMS_DISPATCH_H

#include "passes/analysis/Facts.h"

namespace clsc {

/// The branch weights of a test that the declared types say will pass. LLVM
/// then inlines little on the other path.
inline constexpr int32_t likelyWeights[] = {99, 1};

/// One direct call, and the test that leads to it.
struct DispatchCase {
  /// Null for an abstract method.
  mlir::func::FuncOp method;
  /// The operands of a `cls.is`. For an interface, the one class whose table at
  /// `tableOffset` is to be compared with the receiver's.
  llvm::SmallVector<const ClassInfo *, 2> classes;
  bool isExact = false;
  /// The cases after this one are seldom or never taken.
  bool isLastLikely = false;
  std::optional<uint64_t> tableOffset;
};

struct DispatchPlan {
  /// Tried in this order. With none, the call stays as it is.
  llvm::SmallVector<DispatchCase, 1> cases;
  /// The last case needs no test, and the dynamic call goes away.
  bool isComplete = false;
  /// An interface's receiver is a `cls.interface_of`: the tests are of its
  /// object, which is also what the methods get.
  bool seesObject = false;
  /// How many methods the call may run; zero if they are not all known.
  unsigned targetCount = 0;
};

/// A guess, from the declared types of an object or VMT, at its classes.
llvm::BitVector likelyClasses(const Reachability &program,
                              mlir::Value receiver);

/// Chooses the cases. Declared types only guide which ones are worth a test.
class DispatchPlanner {
public:
  explicit DispatchPlanner(const Reachability &program)
      : program(program), hierarchy(program.hierarchy) {}

  DispatchPlan plan(cls::MethodCallOp call, const Facts &facts,
                    unsigned guards);

private:
  DispatchPlan planOnClass(cls::MethodCallOp call, mlir::Value receiver,
                           MethodGroups groups);
  DispatchPlan planOnTable(cls::MethodCallOp call, unsigned slot) const;
  MethodGroups groupByTable(cls::InterfaceOfOp view, unsigned slot,
                            const llvm::BitVector &classes) const;
  DispatchCase makeCase(mlir::func::FuncOp method,
                        const llvm::BitVector &wanted,
                        const llvm::BitVector &possible) const;
  bool isSmallLeaf(mlir::func::FuncOp method);

  const Reachability &program;
  const ClassHierarchy &hierarchy;
  /// For the call at hand.
  unsigned maxGuards = 0;
  llvm::DenseMap<mlir::Operation *, bool> smallLeaves;
};

/// Rewrites `call`, which the plan may erase.
void applyDispatchPlan(cls::MethodCallOp call, const DispatchPlan &plan,
                       mlir::SymbolTable &symbols);

} // namespace clsc

#endif
