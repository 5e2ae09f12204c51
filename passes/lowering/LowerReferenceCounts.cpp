// Turns the counting of pointers into calls.

#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_LOWERREFERENCECOUNTS
#include "passes/lowering/Passes.h.inc"

static func::FuncOp releaseHelper(Expander &builder, StringAttr destroyName) {
  auto destroy = builder.symbols().lookup<func::FuncOp>(destroyName);
  auto define = [&](func::FuncOp function) {
    if (destroy->hasAttr(cls::attr::neverRaises))
      function->setAttr(cls::attr::neverRaises, builder.getUnitAttr());
    Value pointer = function.getArgument(0);
    Value wasLast = builder.callRuntime("clsc_drop", builder.getI1Type(),
                                        pointer, {cls::attr::neverRaises});
    builder.unless(builder.negate(wasLast), {}, [&] {
      func::CallOp::create(builder, destroy, pointer);
      return Value();
    });
    func::ReturnOp::create(builder);
  };
  return builder.helper(destroyName.getValue() + ".release",
                        destroy.getFunctionType(), define);
}

static void lowerCount(Expander &builder, Operation *op) {
  Value pointer = op->getOperand(0);
  if (pointer.getType() != builder.pointerType)
    return;
  builder.moveTo(op);
  if (auto release = dyn_cast<cls::ReleaseOp>(op)) {
    auto call = func::CallOp::create(
        builder, releaseHelper(builder, release.getDestroyAttr().getAttr()),
        pointer);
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
    for (Operation *op :
         collectBackwards<cls::RetainOp, cls::ReleaseOp>(getOperation()))
      lowerCount(builder, op);
  }
};
} // namespace

} // namespace clsc
