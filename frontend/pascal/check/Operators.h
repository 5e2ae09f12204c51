// The operators of expressions.

#ifndef CLSC_FRONTEND_PASCAL_CHECK_OPERATORS_H
#define CLSC_FRONTEND_PASCAL_CHECK_OPERATORS_H

#include "frontend/pascal/check/Context.h"

namespace clsc::pascal {

/// All binary operators but `is` and `as`.
Operand applyBinary(Context &context, Tok op, const Operand &left,
                    const Operand &right, Span where);
/// Minus, Plus or Not.
Operand applyUnary(Context &context, Tok op, const Operand &operand,
                   Span where);
/// Both operands are resolved numbers. None if `op` does not apply to them.
std::optional<Operand> applyToNumbers(Context &context, Tok op,
                                      const Operand &left, const Operand &right,
                                      Span where);
/// `@operand`.
Operand takeAddress(Context &context, const Operand &operand, Span where);
/// The user's operator of that name (`inc`, `enumerator`, `+`, ...) applied to
/// the operands, if there is one that fits.
std::optional<Operand> applyOverloaded(Context &context, llvm::StringRef name,
                                       Operands operands, Span where);
/// Reports a declaration of an operator that the language does not allow.
void checkOperator(Context &context, const RoutineSymbol *routine);
/// The name that overloads of an operator are declared under; empty if none.
llvm::StringRef operatorName(Tok op);
/// The tree's comparison for a relational operator.
std::optional<Op> comparisonFor(Tok op);
/// `pointer + count`, in elements.
Node *advancePointer(Context &context, Node *pointer, Type *type, Node *count);

} // namespace clsc::pascal

#endif
