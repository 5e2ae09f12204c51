// Which operators a program may declare.

#include "frontend/pascal/check/Conversions.h"
#include "frontend/pascal/check/Lookup.h"
#include "frontend/pascal/check/Operators.h"
#include "frontend/pascal/check/Strings.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

/// Whether the language itself gives the operator a meaning for these types.
static bool isBuiltIn(llvm::StringRef name, Type *left, Type *right) {
  auto isAny = [&](std::initializer_list<llvm::StringRef> names) {
    return llvm::is_contained(names, name);
  };
  bool isEquality = isAny({"=", "<>"}),
       isComparison = isEquality || isAny({"<", "<=", ">", ">="});
  if (left->isVariant() || right->isVariant())
    return !isa<StructType>(left) && !isa<StructType>(right) && name != "in" &&
           name != "**" && name != "><";
  if (left->isInteger() && right->isInteger())
    return !isAny({"**", "><", "in"});
  if (left->isNumber() && right->isNumber())
    return isComparison || isAny({"+", "-", "*", "/"});
  if (left->isBoolean() && right->isBoolean())
    return isComparison || isAny({"and", "or", "xor"});
  if (isTextual(left) && isTextual(right) &&
      !(left->isPointer() && right->isPointer()))
    return isComparison || name == "+";
  if (left->is(Kind::Enum) && shareOrdinalBase(left, right))
    return isComparison;
  if (left->is(Kind::Set) && right->is(Kind::Set))
    return isComparison || isAny({"+", "-", "*", "><"});
  if (right->is(Kind::Set))
    return name == "in" && shareOrdinalBase(left, right->element);
  if (left->isPointer() && (right->isPointer() || right->isInteger()))
    return name == "-" || (right->isPointer() ? isComparison : name == "+");
  return isEquality && isAddress(left) && isAddress(right) &&
         !left->isString() &&
         (left->kind == right->kind || left->isPointer() || right->isPointer());
}

static llvm::StringRef problemWith(Context &context,
                                   const RoutineSymbol *routine) {
  llvm::StringRef name = routine->name->getKey().split(' ').second;
  const std::vector<Parameter> &parameters = routine->signature->parameters;
  Type *result = routine->signature->result;
  auto isAny = [&](std::initializer_list<llvm::StringRef> names) {
    return llvm::is_contained(names, name);
  };
  if (isAny({"initialize", "finalize", "addref", "copy"})) {
    bool fits = routine->owner && result->isUntyped() &&
                parameters.size() == (name == "copy" ? 2 : 1) &&
                parameters.back().passing == Passing::Var &&
                llvm::all_of(parameters, [&](const Parameter &parameter) {
                  return parameter.type == routine->owner;
                });
    return fits ? ""
                : "must take a variable of its own record, and give nothing";
  }
  bool isUnary = isAny({":=", "explicit", "not", "inc", "dec", "enumerator"});
  if (isUnary ? parameters.size() != 1
              : parameters.size() != 2 &&
                    !(parameters.size() == 1 && isAny({"+", "-"})))
    return "has the wrong number of parameters";
  if (result->isUntyped())
    return "needs a result type";
  Type *left = parameters.front().type, *right = parameters.back().type;
  if (routine->owner && left != routine->owner && right != routine->owner &&
      (result != routine->owner || !isAny({":=", "explicit"})))
    return "must involve its own record";
  if (isAny({":=", "explicit"})) {
    if (result->isShortString() && result->high != 255 && name == ":=" &&
        !routine->owner)
      return "cannot give a short string of a limited length";
    if (name == "explicit" && left->isOrdinal() && result->isOrdinal())
      return "is built in";
    return !routine->owner && name == ":=" &&
                   matchConversion(context, makeValue(left, nullptr, {}),
                                   result, false)
               ? "is built in"
               : "";
  }
  if (name == "enumerator")
    return isa<StructType>(result) ? "" : "must give an enumerator";
  if (isAny({"inc", "dec"}))
    return left->isOrdinal() || left->isPointer() ? "is built in"
           : areEqual(left, result) ? ""
                                    : "must give its parameter's type";
  if (parameters.size() == 1)
    return left->isInteger() ||
                   (name == "not" ? left->isBoolean() : left->isFloat())
               ? "is built in"
               : "";
  return isBuiltIn(name, left, right) ? "is built in" : "";
}

void checkOperator(Context &context, const RoutineSymbol *routine) {
  bool hasError = routine->signature->result->isError() ||
                  llvm::any_of(routine->signature->parameters,
                               [](const Parameter &parameter) {
                                 return parameter.type->isError();
                               });
  bool isSpecialized = routine->owner && routine->owner->generic;
  if (llvm::StringRef problem =
          hasError || isSpecialized ? "" : problemWith(context, routine);
      !problem.empty())
    context.error(routine->span, "this operator " + problem);
}

} // namespace clsc::pascal
