// Declares the runtime's routines for the passes that call them.

#include "dialect/Declare.h"

using namespace mlir;

func::FuncOp clsc::cls::declareRuntime(SymbolTable &symbols, StringRef name,
                                       FunctionType type,
                                       ArrayRef<StringRef> flags) {
  if (auto known = symbols.lookup<func::FuncOp>(name))
    return known;
  Builder builder(type.getContext());
  auto function = func::FuncOp::create(builder.getUnknownLoc(), name, type);
  function.setPrivate();
  for (StringRef flag : flags)
    function->setDiscardableAttr(flag, builder.getUnitAttr());
  symbols.insert(function);
  return function;
}
