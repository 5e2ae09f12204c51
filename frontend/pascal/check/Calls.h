// Chooses among overloads, and makes calls and procedure values.

#ifndef CLSC_FRONTEND_PASCAL_CHECK_CALLS_H
#define CLSC_FRONTEND_PASCAL_CHECK_CALLS_H

#include "frontend/pascal/check/Conversions.h"

namespace clsc::pascal {

/// Calls Routines or a procedure value.
Operand call(Context &context, const Operand &callee, Operands arguments,
             Span where);
/// Calls this very routine. `how` gives the receiver, if it needs one.
Operand callRoutine(Context &context, RoutineSymbol *routine,
                    const Pending &how, Operands arguments, Span where);
/// Calls the best of System's routines with that name, in lower case.
Operand callSystem(Context &context, llvm::StringRef name, Operands arguments,
                   Span where);
/// Calls System's only routine of that name with arguments that are lowered
/// already. A counted result is owned.
Node *callHelper(Context &context, llvm::StringRef name, tree::Nodes arguments);

/// The Self that a method gets for `receiver`.
Node *receiverOf(Context &context, RoutineSymbol *routine,
                 const Operand &receiver);
/// Calls a method's body alone, with a Self and arguments that are lowered.
Node *callMethod(Context &context, RoutineSymbol *routine, Node *self,
                 tree::Nodes arguments, bool isVirtual);

/// The routine that fits best. With none, or several, reports if `complain`.
RoutineSymbol *chooseOverload(Context &context,
                              llvm::ArrayRef<RoutineSymbol *> routines,
                              Operands arguments, Span where,
                              bool complain = true);
Match matchArgument(Context &context, const Operand &argument,
                    const Parameter &parameter, bool useOperators = true);
bool acceptsCount(const ProcedureType *signature, size_t count);
/// Whether a call needs no argument.
bool takesNoArguments(const ProcedureType *signature);
/// The type that calling Routines without arguments would give; null if none.
Type *resultWithoutArguments(const Operand &routines);

/// For Routines, and for values of a procedure type.
Match matchProcedure(Context &context, const Operand &operand,
                     ProcedureType *type);
/// Routines as a value of `type`; with no type, of the first one's own.
Operand toProcedureValue(Context &context, const Operand &routines,
                         ProcedureType *type);
/// The address of the code of Routines or of a procedure value.
Node *codeAddress(Context &context, const Operand &procedure);

} // namespace clsc::pascal

#endif
