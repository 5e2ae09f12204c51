// Turns a chain of type tests of one value into one dispatch.

#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_MERGETYPETESTS
#include "passes/transforms/Passes.h.inc"

namespace {

/// A block's branch on a test of one class and its descendants.
struct Link {
  cf::CondBranchOp branch;
  cls::IsOp test;
};

} // namespace

static std::optional<Link> linkAtEndOf(Block *block) {
  auto branch = dyn_cast<cf::CondBranchOp>(block->back());
  // One with weights is a guard, whose order is chosen.
  if (!branch || branch.getBranchWeights())
    return std::nullopt;
  auto test = branch.getCondition().getDefiningOp<cls::IsOp>();
  if (!test || test.getExact() || test.getClasses().size() != 1 ||
      test->getNextNode() != branch || !test->hasOneUse())
    return std::nullopt;
  return Link{branch, test};
}

/// Whether `later` is `earlier`, or is computed and loaded in the same way.
static bool isSame(Value earlier, Value later) {
  earlier = cls::stripCasts(earlier);
  later = cls::stripCasts(later);
  if (earlier == later)
    return true;
  Operation *left = earlier.getDefiningOp(), *right = later.getDefiningOp();
  if (!right ||
      !isa_and_present<cls::AddressOfOp, cls::FieldAddrOp, LLVM::LoadOp>(left))
    return false;
  // Nothing may write between the first load and the first test.
  if (auto load = dyn_cast<LLVM::LoadOp>(left);
      load && (load.getVolatile_() ||
               !llvm::all_of(llvm::make_range(left->getIterator(),
                                              left->getBlock()->end()),
                             [](Operation &op) {
                               return isa<cf::CondBranchOp, cls::CheckNilOp,
                                          cls::IsOp, LLVM::LoadOp>(op) ||
                                      isPure(&op);
                             })))
    return false;
  return left->getName() == right->getName() &&
         left->getAttrDictionary() == right->getAttrDictionary() &&
         left->getPropertiesAsAttribute() ==
             right->getPropertiesAsAttribute() &&
         llvm::equal(left->getOperands(), right->getOperands(), isSame);
}

/// Whether `next` tests what `first` does, in a block that does nothing else.
static bool continues(Link first, Link next) {
  Block *block = next.branch->getBlock();
  Value value = cls::stripCasts(first.test.getValue());
  Value again = cls::stripCasts(next.test.getValue());
  bool isReloaded = value != again;
  if (!block->getSinglePredecessor() || block->getNumArguments() > 0 ||
      (isReloaded && (value.getParentBlock() != first.branch->getBlock() ||
                      again.getParentBlock() != block)) ||
      !isSame(value, again))
    return false;
  return llvm::all_of(*block, [&](Operation &op) {
    return &op == next.branch || &op == next.test ||
           &op == again.getDefiningOp() || isPure(&op);
  });
}

static void merge(ArrayRef<Link> chain) {
  auto [first, firstTest] = chain.front();
  cf::CondBranchOp last = chain.back().branch;
  SmallVector<Attribute> classes;
  SmallVector<int32_t> cases;
  SmallVector<Block *> arms;
  SmallVector<ValueRange> operands;
  for (auto [branch, test] : chain) {
    while (branch != first && &test->getBlock()->front() != test)
      test->getBlock()->front().moveBefore(firstTest);
    cases.push_back(int32_t(classes.size()));
    classes.push_back(test.getClasses()[0]);
    arms.push_back(branch.getTrueDest());
    operands.push_back(branch.getTrueDestOperands());
  }

  OpBuilder builder(first);
  Location loc = firstTest.getLoc();
  Value value = firstTest.getValue();
  Block *rest = last.getFalseDest();
  if (!firstTest.getNonnil()) {
    Block *head = first->getBlock();
    Block *present = head->splitBlock(first);
    builder.setInsertionPointToEnd(head);
    Value isNil = cls::EqualOp::create(
        builder, loc, value, cls::NilOp::create(builder, loc, value.getType()));
    cf::CondBranchOp::create(builder, loc, isNil, rest,
                             last.getFalseDestOperands(), present,
                             ValueRange());
    builder.setInsertionPoint(first);
  }
  Value index = cls::ClassifyOp::create(builder, loc, builder.getI32Type(),
                                        value, builder.getArrayAttr(classes));
  cf::SwitchOp::create(builder, loc, index, rest, last.getFalseDestOperands(),
                       cases, arms, operands);
  first.erase();
  firstTest.erase();
  for (auto [branch, test] : chain.drop_front())
    branch->getBlock()->erase();
}

namespace {

struct MergeTypeTests : impl::MergeTypeTestsBase<MergeTypeTests> {
  using MergeTypeTestsBase::MergeTypeTestsBase;

  void runOnOperation() override {
    for (func::FuncOp function : getOperation().getOps<func::FuncOp>()) {
      std::vector<SmallVector<Link>> chains;
      DenseSet<Block *> taken;
      function.walk([&](Region *region) {
        // In this order, a chain is met at its head.
        if (!region->empty())
          for (Block *block : llvm::ReversePostOrderTraversal(&region->front()))
            if (SmallVector<Link> chain = chainFrom(block, taken);
                chain.size() >= std::max(2U, shortest.getValue()))
              chains.push_back(std::move(chain));
      });
      for (ArrayRef<Link> chain : chains) {
        for (Link link : chain)
          remarkPassed(link.test, getArgument(), "merged",
                       "one of " + Twine(chain.size()) +
                           " tests that make one dispatch");
        merge(chain);
      }
    }
  }

  static SmallVector<Link> chainFrom(Block *block, DenseSet<Block *> &taken) {
    SmallVector<Link> chain;
    for (std::optional<Link> link;
         (link = linkAtEndOf(block)) &&
         (chain.empty() || continues(chain.front(), *link)) &&
         taken.insert(block).second;
         block = link->branch.getFalseDest())
      chain.push_back(*link);
    return chain;
  }
};

} // namespace
} // namespace clsc
