// Defines the C function `main`.

#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ADDMAIN
#include "passes/lowering/Passes.h.inc"

/// The address of the function that a module attribute names, or nil. From now
/// on `main` keeps that function alive.
static Value takeRoot(Expander &builder, StringRef attribute) {
  auto name =
      cast_if_present<FlatSymbolRefAttr>(builder.module->removeAttr(attribute));
  if (!name)
    return builder.nil();
  builder.symbols().lookup<func::FuncOp>(name.getAttr()).setPrivate();
  return builder.addressOf(name);
}

namespace {
struct AddMain : impl::AddMainBase<AddMain> {
  void runOnOperation() override {
    if (!getOperation()->hasAttr(cls::attr::entry))
      return;
    Expander builder(getOperation());
    if (Operation *taken = builder.symbols().lookup("main")) {
      emitError(taken->getLoc(), "the name 'main' is kept for the C start-up");
      return signalPassFailure();
    }
    Type status = builder.getI32Type();
    FunctionType type =
        builder.getFunctionType({status, builder.pointerType}, status);
    builder.helper("main", type, [&](func::FuncOp main) {
      main.setPublic();
      Value arguments[] = {main.getArgument(0), main.getArgument(1),
                           takeRoot(builder, cls::attr::entry),
                           takeRoot(builder, cls::attr::finalizer)};
      func::ReturnOp::create(
          builder, builder.callRuntime("clsc_main", status, arguments, {}));
    });
  }
};
} // namespace

} // namespace clsc
