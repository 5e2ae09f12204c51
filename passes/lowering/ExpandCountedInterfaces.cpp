// Turns the counting of interfaces into method calls.

#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_EXPANDCOUNTEDINTERFACES
#include "passes/lowering/Passes.h.inc"

/// The ancestor of `name` that introduced method `index`.
static cls::InterfaceOp findOwner(SymbolTable &symbols, FlatSymbolRefAttr name,
                                  unsigned index) {
  auto owner = symbols.lookup<cls::InterfaceOp>(name.getAttr());
  while (FlatSymbolRefAttr parentName = owner.getParentAttr()) {
    auto parent = symbols.lookup<cls::InterfaceOp>(parentName.getAttr());
    if (parent.getMethods().size() <= index)
      break;
    owner = parent;
  }
  return owner;
}

static void expandCount(Expander &builder, Operation *op) {
  Value value = op->getOperand(0);
  auto type = dyn_cast<cls::InterfaceType>(value.getType());
  if (!type)
    return;
  unsigned index = isa<cls::RetainOp>(op) ? cls::InterfaceOp::retainMethod
                                          : cls::InterfaceOp::releaseMethod;
  cls::InterfaceOp owner =
      findOwner(builder.symbols(), type.getSymbol(), index);
  builder.moveTo(op);
  builder.unless(builder.isNil(value), {}, [&] {
    cls::MethodCallOp::create(builder, TypeRange(builder.getI32Type()), value,
                              FlatSymbolRefAttr::get(owner.getSymNameAttr()),
                              cast<StringAttr>(owner.getMethods()[index]),
                              value);
    return Value();
  });
  builder.replace(op);
}

namespace {
struct ExpandCountedInterfaces
    : impl::ExpandCountedInterfacesBase<ExpandCountedInterfaces> {
  void runOnOperation() override {
    Expander builder(getOperation());
    for (Operation *op :
         collectBackwards<cls::RetainOp, cls::ReleaseOp>(getOperation()))
      expandCount(builder, op);
  }
};
} // namespace

} // namespace clsc
