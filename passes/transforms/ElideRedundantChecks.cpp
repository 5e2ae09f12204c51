// Drops the nil checks and nil tests of what cannot be nil.

#include "passes/analysis/Addresses.h"
#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ELIDEREDUNDANTCHECKS
#include "passes/transforms/Passes.h.inc"

/// Even in something that is at nil, a part that is not the first is not.
static bool isPastStart(Value address, const Facts &facts) {
  auto [base, offset] = splitAddress(address);
  if (offset > 0)
    return true;
  auto field = base.getDefiningOp<cls::FieldAddrOp>();
  return offset == 0 && field && facts.hierarchy.field(field).getOffset() > 0;
}

static void decide(Operation *op, const Facts &facts, Edits &edits) {
  if (auto check = dyn_cast<cls::CheckNilOp>(op);
      check && (facts.isNonNil(check.getAddress()) ||
                isPastStart(check.getAddress(), facts)))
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
