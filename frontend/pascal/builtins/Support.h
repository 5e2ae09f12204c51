// What the intrinsics share: their declaration, and checks of their arguments.

#ifndef CLSC_FRONTEND_PASCAL_BUILTINS_SUPPORT_H
#define CLSC_FRONTEND_PASCAL_BUILTINS_SUPPORT_H

#include "frontend/pascal/check/Calls.h"
#include "frontend/pascal/check/Conversions.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

void declareControlIntrinsics(Context &context);
void declareFileIntrinsics(Context &context);
void declareMemoryIntrinsics(Context &context);
void declareNumberIntrinsics(Context &context);
void declareOrdinalIntrinsics(Context &context);
void declareQueryIntrinsics(Context &context);
void declareReadIntrinsics(Context &context);
void declareSequenceIntrinsics(Context &context);
void declareWriteIntrinsics(Context &context);

/// Folds a call of one of System's numeric routines on constants.
std::optional<Operand> foldSystemCall(Context &context, RoutineSymbol *routine,
                                      Operands arguments, Span where);

IntrinsicSymbol *declareIntrinsic(Context &context, llvm::StringRef name);

constexpr size_t anyNumber = SIZE_MAX;
/// Reports unless there are from `least` to `most` arguments.
bool checkCount(Context &context, Span call, size_t count, size_t least,
                size_t most);

/// Declares an intrinsic whose `Check` sees only argument lists of a right
/// length, with no argument that is already known to be wrong.
template <Operand (*Check)(Context &, Span, Operands), size_t Least,
          size_t Most = Least>
void declareFunction(Context &context, llvm::StringRef name) {
  declareIntrinsic(context, name)->check = [](Context &context, Span call,
                                              Operands arguments) {
    if (llvm::any_of(arguments,
                     [](const Operand &one) { return one.type->isError(); }) ||
        !checkCount(context, call, arguments.size(), Least, Most))
      return context.invalid(call);
    return Check(context, call, arguments);
  };
}

/// Reports that a resolved operand is not `wanted`, unless it is invalid.
Operand wrongType(Context &context, const Operand &operand,
                  const llvm::Twine &wanted);
/// A type name stays one, and a procedure variable is not called.
Operand resolveTypeOrValue(Context &context, const Operand &operand);
/// An argument that is to be read and written, with its address fixed by
/// `steps`. Invalid if it is no variable.
Operand bindVariable(Context &context, const Operand &argument,
                     NodeList &steps);
/// The address of a variable that a helper of the runtime changes.
Node *addressOfVariable(Context &context, const Operand &variable);
Operand statementOf(Context &context, tree::Nodes steps, Span call);
/// The result of a helper that gives a new string or dynamic array.
Operand ownedResult(Type *type, Node *node, Span call);
/// Calls a helper that returns a ShortString.
Operand callForShortString(Context &context, llvm::StringRef helper,
                           NodeList arguments, Span call);
/// Appends the address and the length of a table of an enumeration's names.
void passEnumNames(Context &context, Type *type, NodeList &arguments);

} // namespace clsc::pascal

#endif
