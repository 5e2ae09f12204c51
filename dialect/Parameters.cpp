// Verifies the attributes that the cls dialect puts on parameters.

#include "dialect/Parameters.h"
#include "dialect/Dialect.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"

using namespace mlir;

namespace clsc::cls {

LogicalResult verifyParameterAttribute(Operation *op, NamedAttribute attribute,
                                       unsigned index, Type type,
                                       unsigned resultCount) {
  StringAttr name = attribute.getName();
  if (name != attr::byValue && name != attr::result)
    return success();
  if (!isa<AggregateAttr>(attribute.getValue()) ||
      !isa<LLVM::LLVMPointerType>(type))
    return op->emitOpError()
           << name << " must be an aggregate on a pointer parameter";
  if (name == attr::result && (index != 0 || resultCount != 0))
    return op->emitOpError()
           << name << " must be on the first parameter, with no other result";
  return success();
}

LogicalResult verifyArguments(Operation *call, ValueRange arguments,
                              ArrayAttr attributes) {
  if (!attributes)
    return success();
  if (attributes.size() != arguments.size())
    return call->emitOpError("needs attributes for all arguments or for none");
  for (auto [index, argument] : llvm::enumerate(arguments))
    for (NamedAttribute attribute : cast<DictionaryAttr>(attributes[index]))
      if (failed(verifyParameterAttribute(call, attribute, index,
                                          argument.getType(),
                                          call->getNumResults())))
        return failure();
  return success();
}

} // namespace clsc::cls
