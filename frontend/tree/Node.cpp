// The expressions and statements of the typed tree.

#include "frontend/tree/Node.h"

namespace clsc::tree {

bool Node::isPlace() const {
  const Node *node = this;
  while (node->op == Op::Sequence && !node->type->isVoid())
    node = node->operands.back();
  return node->op >= Op::Variable && node->op <= Op::ObjectField;
}

llvm::APFloat Node::floatValue() const {
  return {floatSemantics(type), toBits(number, 8 * type->size)};
}

const llvm::fltSemantics &floatSemantics(const Type *type) {
  if (type->size == 4)
    return llvm::APFloat::IEEEsingle();
  return type->size == 8 ? llvm::APFloat::IEEEdouble()
                         : llvm::APFloat::x87DoubleExtended();
}

llvm::APInt toBits(Integer value, unsigned width) {
  const uint64_t words[] = {static_cast<uint64_t>(value),
                            static_cast<uint64_t>(value >> 64)};
  return {width, llvm::ArrayRef(words)};
}

Integer fromBits(const llvm::APInt &bits) {
  llvm::APInt wide = bits.zext(128);
  return Integer(wide.extractBitsAsZExtValue(64, 64)) << 64 |
         wide.extractBitsAsZExtValue(64, 0);
}

} // namespace clsc::tree
