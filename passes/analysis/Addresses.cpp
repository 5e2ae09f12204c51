// Takes apart the arithmetic that leads to an address.

#include "passes/analysis/Addresses.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace clsc {

static std::optional<int64_t> byteOffset(LLVM::GEPOp step) {
  ArrayRef<int32_t> indices = step.getRawConstantIndices();
  if (!step.getDynamicIndices().empty() || indices.size() != 1)
    return std::nullopt;
  Type element = step.getElemType();
  int64_t count = indices.front();
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(element)) {
    count *= int64_t(array.getNumElements());
    element = array.getElementType();
  }
  return element.isInteger(8) ? std::optional(count) : std::nullopt;
}

SplitAddress splitAddress(Value address) {
  std::optional<int64_t> offset = 0;
  while (auto step = address.getDefiningOp<LLVM::GEPOp>()) {
    std::optional<int64_t> bytes = byteOffset(step);
    offset = offset && bytes ? std::optional(*offset + *bytes) : std::nullopt;
    address = step.getBase();
  }
  return {address, offset};
}

} // namespace clsc
