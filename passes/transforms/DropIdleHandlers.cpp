// Dissolves each cls.try that has nothing to catch or nothing to do.

#include "passes/analysis/Exceptions.h"
#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_DROPIDLEHANDLERS
#include "passes/transforms/Passes.h.inc"

namespace {

struct DropIdleHandlers : impl::DropIdleHandlersBase<DropIdleHandlers> {
  void runOnOperation() override {
    auto &raises = getAnalysis<RaiseAnalysis>();
    IRRewriter rewriter(&getContext());
    Simplifier simplifier;
    for (func::FuncOp function : getAnalysis<Reachability>().functions()) {
      if (!raises.functionMayRaise(function))
        function->setAttr(cls::attr::neverRaises, rewriter.getUnitAttr());
      SmallVector<cls::TryOp> idle;
      function.walk([&](cls::TryOp attempt) {
        if (isa<cls::RaiseOp>(attempt.getUnwind()->front()) ||
            !raises.mayRaise(attempt.getBody()))
          idle.push_back(attempt);
      });
      for (cls::TryOp attempt : idle)
        attempt.dissolve(rewriter);
      if (!idle.empty())
        simplifier.run(function);
    }
  }
};

} // namespace
} // namespace clsc
