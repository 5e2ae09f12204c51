// Erases a retain and the releases that undo it, if nothing sees the count.

#include "passes/analysis/Addresses.h"
#include "passes/analysis/Counts.h"
#include "passes/analysis/Escapes.h"
#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ELIDEREFERENCECOUNTS
#include "passes/transforms/Passes.h.inc"

/// This bounds the search from one retain, and so keeps the pass linear.
constexpr unsigned maxBlocks = 512;

namespace {

/// Finds the releases that go with one retain.
class PairFinder {
public:
  PairFinder(cls::RetainOp retain, const CountAnalysis &counts,
             SymbolTableCollection &symbols)
      : retain(retain), counts(counts), symbols(symbols),
        isHeld(counts.isHeldByCallers(retain.getValue())) {}

  /// Gives none if the retain has to stay.
  SmallVector<Operation *> find();

private:
  enum class End : uint8_t { Blocked, Released, GoesOn };

  End scan(Operation *first);
  bool undoesRetain(Operation *op) const;
  bool onlyDropsReferences(Operation *op);

  cls::RetainOp retain;
  const CountAnalysis &counts;
  SymbolTableCollection &symbols;
  const bool isHeld;
  SmallVector<Operation *> releases;
};

} // namespace

/// Whether `op` loads or stores a variable or a field, which no release frees.
static bool accessesVariable(Operation *op) {
  return isa<LLVM::LoadOp, LLVM::StoreOp>(op) &&
         isa_and_present<cls::AddressOfOp, cls::FieldAddrOp, cls::LocalOp>(
             splitAddress(op->getOperands().back()).base.getDefiningOp());
}

/// Whether `later` loads again what `earlier` loaded from a local, as the
/// clean-up of a variable does that has just been copied to the result.
static bool isReloaded(Value earlier, Value later) {
  auto first = earlier.getDefiningOp<LLVM::LoadOp>();
  auto second = later.getDefiningOp<LLVM::LoadOp>();
  if (!first || !second || first.getAddr() != second.getAddr() ||
      !first.getAddr().getDefiningOp<cls::LocalOp>())
    return false;
  for (Operation *op = first; op != second; op = op->getNextNode()) {
    auto store = dyn_cast_if_present<LLVM::StoreOp>(op);
    if (store ? !accessesVariable(op) ||
                    splitAddress(store.getAddr()).base == first.getAddr()
              : !op || !(isa<cls::ReleaseOp, cls::RetainOp, LLVM::LoadOp>(op) ||
                         isPure(op)))
      return false;
  }
  return true;
}

bool PairFinder::undoesRetain(Operation *op) const {
  // The only op in a `cls.try` stands for it.
  if (auto attempt = dyn_cast<cls::TryOp>(op)) {
    op = &attempt.getBody().front().front();
    if (!isa_and_present<cls::YieldOp>(op->getNextNode()))
      return false;
  }
  if (!isa<cls::ReleaseOp>(op))
    return false;
  Value retained = retain->getOperand(0), released = op->getOperand(0);
  return cls::stripCasts(released) == cls::stripCasts(retained) ||
         isReloaded(retained, released);
}

bool PairFinder::onlyDropsReferences(Operation *op) {
  if (isa<cls::ReleaseOp>(op))
    return !cls::mayRaise(op, &symbols);
  return accessesVariable(op) || (isPure(op) && !op->getNumSuccessors());
}

PairFinder::End PairFinder::scan(Operation *first) {
  // Among other releases it does not matter which is the last, so they may come
  // in between if nothing after them could use the block.
  bool mayBeFreed = false;
  for (Operation *op = first; op; op = op->getNextNode()) {
    if (undoesRetain(op)) {
      releases.push_back(op->getNumRegions() ? &op->getRegion(0).front().front()
                                             : op);
      return End::Released;
    }
    if (cls::mayRaise(op, &symbols))
      return End::Blocked;
    mayBeFreed |= !isHeld && counts.maySeeCounts(op);
    if (mayBeFreed && !onlyDropsReferences(op))
      return End::Blocked;
  }
  return first->getBlock()->getNumSuccessors() ? End::GoesOn : End::Blocked;
}

SmallVector<Operation *> PairFinder::find() {
  Block *start = retain->getBlock();
  Operation *first = retain->getNextNode();
  llvm::SmallSetVector<Block *, 8> entered;
  SmallPtrSet<Block *, 8> left;
  // The retain of a quiet interface has a `cls.try`, but never raises.
  if (auto attempt = dyn_cast<cls::TryOp>(retain->getParentOp());
      attempt && start->isEntryBlock() && &start->front() == retain &&
      isa<cls::YieldOp>(first) && attempt.getNormal()->getSinglePredecessor()) {
    left.insert(attempt->getBlock());
    start = attempt.getNormal();
    first = &start->front();
  }
  auto follow = [&](Operation *op) {
    End end = scan(op);
    if (end == End::GoesOn) {
      left.insert(op->getBlock());
      entered.insert_range(op->getBlock()->getSuccessors());
    }
    return end != End::Blocked;
  };
  if (!follow(first))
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

/// Whether an interface has a reference already. A new instance has none, and
/// the first pair destroys it.
static bool isReferenced(Value interface, const CountAnalysis &counts) {
  SetVector<Value> values;
  values.insert(cls::stripCasts(interface));
  for (size_t next = 0; next < values.size();) {
    Value value = values[next++];
    SmallVector<Value, 2> sources = mergedValues(value);
    for (Value source : sources)
      values.insert(cls::stripCasts(source));
    Operation *op = value.getDefiningOp();
    if (auto load = dyn_cast_if_present<LLVM::LoadOp>(op))
      op = splitAddress(load.getAddr()).base.getDefiningOp();
    if (sources.empty() && !counts.isHeldByCallers(value) &&
        !isa_and_present<cls::AddressOfOp, cls::ElementsOp, cls::FieldAddrOp,
                         cls::MethodCallOp, cls::NilOp, func::CallOp>(op))
      return false;
  }
  return true;
}

namespace {

struct ElideReferenceCounts
    : impl::ElideReferenceCountsBase<ElideReferenceCounts> {
  using ElideReferenceCountsBase::ElideReferenceCountsBase;

  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    CountAnalysis counts(program);
    SmallVector<cls::RetainOp> retains;
    if (failed(findCandidates(program, counts, retains)))
      return signalPassFailure();

    SymbolTableCollection symbols;
    auto elide = [&](cls::RetainOp retain) {
      SmallVector<Operation *> releases =
          PairFinder(retain, counts, symbols).find();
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

  /// Lists the retains whose count the program cannot read.
  LogicalResult findCandidates(const Reachability &program,
                               const CountAnalysis &counts,
                               SmallVectorImpl<cls::RetainOp> &retains) {
    for (func::FuncOp function : program.functions())
      function.walk([&](cls::RetainOp retain) { retains.push_back(retain); });
    auto isInterface = [](cls::RetainOp retain) {
      return isa<cls::InterfaceType>(retain.getValue().getType());
    };
    std::unique_ptr<ClassAnalysis> classes;
    if (llvm::any_of(retains, isInterface)) {
      classes = createClassAnalysis(analysis, program, getOperation());
      if (!classes)
        return failure();
    }
    bool readsCounts = getOperation()->hasAttr(cls::attr::readsCounts);
    llvm::erase_if(retains, [&](cls::RetainOp retain) {
      Value value = retain.getValue();
      if (!isInterface(retain))
        return readsCounts;
      return !isReferenced(value, counts) || classes->mayBeForged(value) ||
             classes->classesOf(value).classes.test(counts.quietClasses());
    });
    return success();
  }
};

} // namespace
} // namespace clsc
