// The routines of System that the compiler itself implements.

#ifndef CLSC_FRONTEND_PASCAL_BUILTINS_BUILTINS_H
#define CLSC_FRONTEND_PASCAL_BUILTINS_BUILTINS_H

#include "frontend/pascal/check/Context.h"

namespace clsc::pascal {

/// Declares the intrinsics in the current scope.
void declareIntrinsics(Context &context);
/// What stands for this call of a library's routine, if the compiler can do
/// better than to call it.
std::optional<Operand> interceptCall(Context &context, RoutineSymbol *routine,
                                     Operands arguments, Span where);

} // namespace clsc::pascal

#endif
