// Erases a retain and the releases that undo it, if nothing sees the count.

#include "passes/analysis/Reachability.h"
#include "passes/transforms/Passes.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ELIDEREFERENCECOUNTS
#include "passes/transforms/Passes.h.inc"

/// These bound the search from one retain, and so keep the pass linear.
constexpr unsigned maxBlocks = 256, maxCallDepth = 16;

namespace {

class PairFinder {
public:
  explicit PairFinder(const Reachability &program) : program(program) {}

  /// The releases that go with `retain`; none if it has to stay.
  SmallVector<Operation *> findReleases(cls::RetainOp retain);

private:
  enum class End : uint8_t { Blocked, Released, GoesOn };

  End scan(Operation *first, cls::RetainOp retain,
           SmallVectorImpl<Operation *> &releases);
  bool maySeeCounts(Operation *op);
  bool maySeeCounts(Region &region);

  const Reachability &program;
  SymbolTableCollection symbols;
  DenseMap<Operation *, bool> functions;
  unsigned depth = 0;
};

} // namespace

bool PairFinder::maySeeCounts(Region &region) {
  return llvm::any_of(region.getOps(),
                      [&](Operation &op) { return maySeeCounts(&op); });
}

bool PairFinder::maySeeCounts(Operation *op) {
  if (auto attempt = dyn_cast<cls::TryOp>(op))
    return maySeeCounts(attempt.getBody());
  if (isa<cls::RetainOp>(op))
    return cls::mayRaise(op);
  auto call = dyn_cast<func::CallOp>(op);
  if (!call)
    return isa<CallOpInterface, cls::MethodCallOp, cls::ReleaseOp>(op);

  func::FuncOp callee = program.function(call.getCalleeAttr());
  if (callee.isExternal() || depth > maxCallDepth)
    return true;
  // Recursion finds the safe answer here.
  if (auto [entry, isNew] = functions.try_emplace(callee, true); !isNew)
    return entry->second;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  bool result = maySeeCounts(callee.getBody());
  return functions[callee] = result;
}

PairFinder::End PairFinder::scan(Operation *first, cls::RetainOp retain,
                                 SmallVectorImpl<Operation *> &releases) {
  for (Operation *op = first; op; op = op->getNextNode()) {
    auto release = dyn_cast<cls::ReleaseOp>(op);
    if (release && release.getValue() == retain.getValue()) {
      releases.push_back(op);
      return End::Released;
    }
    if (maySeeCounts(op) || cls::mayRaise(op, &symbols))
      return End::Blocked;
  }
  return first->getBlock()->getNumSuccessors() ? End::GoesOn : End::Blocked;
}

SmallVector<Operation *> PairFinder::findReleases(cls::RetainOp retain) {
  Block *start = retain->getBlock();
  SmallVector<Operation *> releases;
  llvm::SmallSetVector<Block *, 8> entered;
  SmallPtrSet<Block *, 8> left;
  auto follow = [&](Operation *first) {
    End end = scan(first, retain, releases);
    if (end == End::GoesOn) {
      left.insert(first->getBlock());
      entered.insert_range(first->getBlock()->getSuccessors());
    }
    return end != End::Blocked;
  };
  if (!follow(retain->getNextNode()))
    return {};
  for (size_t next = 0; next < entered.size();) {
    Block *block = entered[next++];
    if (block == start || next > maxBlocks || !follow(&block->front()))
      return {};
  }
  // A release must not be reached by a path that missed the retain.
  for (Block *block : entered)
    for (Block *predecessor : block->getPredecessors())
      if (!left.contains(predecessor))
        return {};
  return releases;
}

namespace {

struct ElideReferenceCounts
    : impl::ElideReferenceCountsBase<ElideReferenceCounts> {
  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    PairFinder finder(program);
    // Callees tend to come later in the list.
    for (func::FuncOp function : llvm::reverse(program.functions())) {
      SmallVector<cls::RetainOp> retains;
      function.walk([&](cls::RetainOp retain) {
        if (isa<LLVM::LLVMPointerType>(retain.getValue().getType()))
          retains.push_back(retain);
      });
      auto elide = [&](cls::RetainOp retain) {
        SmallVector<Operation *> releases = finder.findReleases(retain);
        for (Operation *release : releases)
          release->erase();
        if (!releases.empty())
          retain.erase();
        return !releases.empty();
      };
      // Once forwards and once backwards, for pairs that overlap or nest.
      llvm::erase_if(retains, elide);
      llvm::for_each(llvm::reverse(retains), elide);
    }
  }
};

} // namespace
} // namespace clsc
