// Promotes variables, folds constants and tidies the control flow.

#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Transforms/Mem2Reg.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_SIMPLIFY
#include "passes/transforms/Passes.h.inc"

namespace {

struct Simplify : impl::SimplifyBase<Simplify> {
  void runOnOperation() override {
    DataLayout layout(getOperation());
    IRRewriter rewriter(&getContext());
    Simplifier simplifier;
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      if (function.isExternal())
        continue;
      (void)eraseUnreachableBlocks(rewriter, function.getBody());
      auto locals =
          llvm::to_vector(function.getOps<PromotableAllocationOpInterface>());
      DominanceInfo dominance(function);
      (void)tryToPromoteMemorySlots(locals, rewriter, layout, dominance);
      simplifier.run(function);
    }
  }
};

} // namespace
} // namespace clsc
