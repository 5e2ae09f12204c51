// Declares names and finds them again.

#ifndef CLSC_FRONTEND_PASCAL_CHECK_LOOKUP_H
#define CLSC_FRONTEND_PASCAL_CHECK_LOOKUP_H

#include "frontend/pascal/check/Context.h"

namespace clsc::pascal {

/// A symbol named by `name`, in the current unit and type; not yet in a scope.
void nameSymbol(Context &context, Symbol *symbol, const Token &name);
template <typename S>
S *makeSymbol(Context &context, const Token &name, Type *type = nullptr) {
  S *symbol = context.make<S>();
  nameSymbol(context, symbol, name);
  symbol->type = type ? type : context.types.untyped;
  return symbol;
}
/// An identifier that no source holds. `spelling` must outlive the compilation.
Token makeIdentifier(Context &context, llvm::StringRef spelling,
                     Span span = {});

/// Where declarations go now.
Scope &currentScope(Context &context);
/// Reports a duplicate unless the two may share their name.
void declare(Context &context, Scope &scope, Symbol *symbol);
void declare(Context &context, Symbol *symbol);

/// In order, the symbols whose `order` is above `mark`.
llvm::SmallVector<Symbol *> declaredSince(const Scope &scope, unsigned mark);
/// Reports if `type` has a visible member of that name.
void checkHidesNoMember(Context &context, StructType *type, Name name,
                        Span span);

const Environment *withScope(Context &context, const Environment *outer,
                             Scope *scope);
/// Adds the members and type arguments of `type` and of the types around it.
const Environment *withMembers(Context &context, const Environment *outer,
                               StructType *type);

struct Found {
  explicit operator bool() const { return symbol != nullptr; }

  Symbol *symbol = nullptr;
  const Environment *where = nullptr;
};

/// With an `arity`, finds only a generic with that many parameters;
/// `anyArity` finds any generic.
constexpr unsigned anyArity = ~0U;
Found lookUp(Context &context, Name name, unsigned arity = 0,
             const Environment *from = nullptr);
/// A name qualified by a unit.
Found lookUpInUnit(Context &context, Unit *unit, Name name, unsigned arity = 0);
/// A member of the type, of its ancestors, or of the helper in force. One that
/// is not visible from here is found only if there is no other.
Symbol *lookUpMember(Context &context, Type *type, Name name,
                     unsigned arity = 0, bool useHelpers = true);
/// `through` is the type of the expression that the member is selected from.
bool isVisible(Context &context, const Symbol *member, Type *through = nullptr);
StructType *helperFor(Context &context, Type *type);

/// Adds to `overloads` all that a call of the routine `first` may mean.
void collectOverloads(Found first, Pending &overloads);
void collectMemberOverloads(Context &context, Type *type, RoutineSymbol *first,
                            Pending &overloads);
/// The name that operators are declared under, which no identifier has.
Name operatorKey(Context &context, llvm::StringRef name);
/// The operators called `name` that are in scope or belong to one of `types`.
llvm::SmallVector<RoutineSymbol *>
collectOperators(Context &context, llvm::StringRef name,
                 llvm::ArrayRef<Type *> types);

/// The last that System declares under a name in lower case. Reports if none.
Symbol *systemSymbol(Context &context, llvm::StringRef name);
/// A field that System's own code is known to declare; null if it does not.
FieldSymbol *findField(Context &context, Type *record, llvm::StringRef name);

} // namespace clsc::pascal

#endif
