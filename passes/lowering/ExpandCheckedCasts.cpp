// Turns `cls.as` into a type test, a check and a proven cast.

#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_EXPANDCHECKEDCASTS
#include "passes/lowering/Passes.h.inc"

static void expandCast(Expander &builder, Operation *op) {
  builder.moveTo(op);
  Value object = op->getOperand(0);
  Value matches;
  if (auto cast = dyn_cast<cls::AsOp>(op))
    matches = cls::IsOp::create(builder, object,
                                builder.getArrayAttr(cast.getKlassAttr()));
  else
    matches = cls::IsDynamicOp::create(builder, object, op->getOperand(1));
  Value passes = arith::OrIOp::create(builder, builder.isNil(object), matches);
  cls::CheckOp::create(builder, passes, cls::invalidCastFault);
  // The declared type of a VMT proves nothing.
  builder.replace(op, cls::CastOp::create(builder, op->getResult(0).getType(),
                                          object, isa<cls::AsOp>(op)));
}

namespace {
struct ExpandCheckedCasts : impl::ExpandCheckedCastsBase<ExpandCheckedCasts> {
  void runOnOperation() override {
    Expander builder(getOperation());
    for (Operation *op :
         collectBackwards<cls::AsOp, cls::AsDynamicOp>(getOperation()))
      expandCast(builder, op);
  }
};
} // namespace

} // namespace clsc
