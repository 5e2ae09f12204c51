// Arithmetic on constants. An operation that would fault gives no result.

#ifndef CLSC_FRONTEND_TREE_FOLD_H
#define CLSC_FRONTEND_TREE_FOLD_H

#include "frontend/tree/Node.h"

namespace clsc::tree::fold {

/// Negate to ShiftRight. A unary operation ignores `right`.
std::optional<Integer> integers(Op op, const Type *type, Integer left,
                                Integer right, bool checked);
std::optional<llvm::APFloat> floats(Op op, llvm::APFloat left,
                                    const llvm::APFloat &right, bool checked);

/// Equal to GreaterEqual.
bool comparison(Op op, Integer left, Integer right);
bool comparison(Op op, const llvm::APFloat &left, const llvm::APFloat &right);

llvm::APFloat integerToFloat(Integer value, const Type *type);
std::optional<Integer> floatToInteger(const llvm::APFloat &value,
                                      const Type *type);
std::optional<llvm::APFloat> floatToFloat(llvm::APFloat value, const Type *type,
                                          bool checked);

} // namespace clsc::tree::fold

#endif
