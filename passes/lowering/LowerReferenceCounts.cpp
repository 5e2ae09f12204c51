// Turns the counting of pointers into calls.

#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_LOWERREFERENCECOUNTS
#include "passes/lowering/Passes.h.inc"

/// A function that only calls `callee`, and that LLVM does not inline.
static func::FuncOp outOfLine(Expander &builder, func::FuncOp callee) {
  auto define = [&](func::FuncOp function) {
    function.setNoInline(true);
    if (callee->hasAttr(cls::attr::neverRaises))
      function->setAttr(cls::attr::neverRaises, builder.getUnitAttr());
    func::CallOp::create(builder, callee, function.getArguments());
    func::ReturnOp::create(builder);
  };
  return builder.helper(callee.getSymName() + ".far", callee.getFunctionType(),
                        define);
}

static func::FuncOp releaseHelper(Expander &builder, StringAttr destroyName) {
  auto destroy = builder.symbols().lookup<func::FuncOp>(destroyName);
  auto define = [&](func::FuncOp function) {
    if (destroy->hasAttr(cls::attr::neverRaises))
      function->setAttr(cls::attr::neverRaises, builder.getUnitAttr());
    Value pointer = function.getArgument(0);
    Value wasLast = builder.callRuntime("clsc_drop", builder.getI1Type(),
                                        pointer, {cls::attr::neverRaises});
    builder.unless(builder.negate(wasLast), {}, [&] {
      func::CallOp::create(builder, outOfLine(builder, destroy), pointer);
      return Value();
    });
    func::ReturnOp::create(builder);
  };
  return builder.helper(destroyName.getValue() + ".release",
                        destroy.getFunctionType(), define);
}

/// The blocks that can run without an exception.
static DenseSet<Block *> findUsualBlocks(func::FuncOp function) {
  DenseSet<Block *> usual;
  SmallVector<Block *> pending = {&function.front()};
  while (!pending.empty()) {
    Block *block = pending.pop_back_val();
    if (!usual.insert(block).second)
      continue;
    if (auto guard = dyn_cast<cls::TryOp>(block->back()))
      pending.append({&guard.getBody().front(), guard.getNormal()});
    else
      llvm::append_range(pending, block->getSuccessors());
  }
  return usual;
}

static void lowerCount(Expander &builder, Operation *op, bool isUsual) {
  Value pointer = op->getOperand(0);
  if (pointer.getType() != builder.pointerType)
    return;
  builder.moveTo(op);
  if (auto release = dyn_cast<cls::ReleaseOp>(op)) {
    func::FuncOp helper =
        releaseHelper(builder, release.getDestroyAttr().getAttr());
    auto call = func::CallOp::create(
        builder, isUsual ? helper : outOfLine(builder, helper), pointer);
    call->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  } else {
    builder.callRuntime("clsc_retain", {}, pointer, {cls::attr::neverRaises});
  }
  builder.replace(op);
}

namespace {
struct LowerReferenceCounts
    : impl::LowerReferenceCountsBase<LowerReferenceCounts> {
  void runOnOperation() override {
    Expander builder(getOperation());
    for (func::FuncOp function : getOperation().getOps<func::FuncOp>()) {
      auto counts = collectBackwards<cls::RetainOp, cls::ReleaseOp>(function);
      if (counts.empty())
        continue;
      DenseSet<Block *> usual = findUsualBlocks(function);
      for (Operation *op : counts)
        lowerCount(builder, op, usual.contains(op->getBlock()));
    }
  }
};
} // namespace

} // namespace clsc
