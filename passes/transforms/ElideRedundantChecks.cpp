// Drops the nil checks and nil tests of what cannot be nil.

#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ELIDEREDUNDANTCHECKS
#include "passes/transforms/Passes.h.inc"

static void decide(Operation *op, const Facts &facts, Edits &edits) {
  if (auto check = dyn_cast<cls::CheckNilOp>(op);
      check && facts.isNonNil(check.getAddress()))
    edits.emplace_back([op] { op->erase(); });
  if (auto equal = dyn_cast<cls::EqualOp>(op);
      equal && cls::isNil(equal.getRight()) && facts.isNonNil(equal.getLeft()))
    edits.emplace_back([op] { replaceWithBoolean(op, false); });
}

namespace {

struct ElideRedundantChecks
    : impl::ElideRedundantChecksBase<ElideRedundantChecks> {
  using ElideRedundantChecksBase::ElideRedundantChecksBase;

  void runOnOperation() override {
    if (failed(editWithFacts(getOperation(), getAnalysis<Reachability>(),
                             analysis, decide)))
      signalPassFailure();
  }
};

} // namespace
} // namespace clsc
