// Leaves the faults that no handler can see to the hardware and the runtime.

#include "passes/analysis/Exceptions.h"
#include "passes/transforms/Passes.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ELIDEUNOBSERVEDCHECKS
#include "passes/transforms/Passes.h.inc"

static void weaken(cls::CheckFloatOp check) {
  if (check.getOperationKind() == cls::FloatOperation::Divide ||
      check.getOperationKind() == cls::FloatOperation::Sqrt)
    check.setInputsOnly(true);
  else
    check.erase();
}

namespace {

struct ElideUnobservedChecks
    : impl::ElideUnobservedChecksBase<ElideUnobservedChecks> {
  void runOnOperation() override {
    if (getOperation()->hasAttr(cls::attr::faultsNamePosition))
      return;
    const auto &observers = getAnalysis<FaultObservers>();
    for (func::FuncOp function : getAnalysis<Reachability>().functions())
      function.walk([&](Operation *op) {
        if (auto nil = dyn_cast<cls::CheckNilOp>(op)) {
          if (nil.getAccessed() && !observers.mayObserve(op))
            nil.erase();
        } else if (auto check = dyn_cast<cls::CheckFloatOp>(op)) {
          if (!observers.mayObserve(op))
            weaken(check);
        }
      });
  }
};

} // namespace
} // namespace clsc
