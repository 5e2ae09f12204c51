// Declares the intrinsics, and replaces the library calls that it knows.

#include "frontend/pascal/builtins/Builtins.h"

#include "frontend/pascal/builtins/Support.h"
#include "frontend/pascal/check/Classes.h"

using namespace llvm;

namespace clsc::pascal {

void declareIntrinsics(Context &context) {
  declareControlIntrinsics(context);
  declareFileIntrinsics(context);
  declareMemoryIntrinsics(context);
  declareNumberIntrinsics(context);
  declareOrdinalIntrinsics(context);
  declareQueryIntrinsics(context);
  declareReadIntrinsics(context);
  declareSequenceIntrinsics(context);
  declareWriteIntrinsics(context);
}

/// `Supports(Source, IName [, Found])` as a query that the optimiser can see.
static std::optional<Operand> supports(Context &context, RoutineSymbol *routine,
                                       Operands arguments, Span where) {
  if (arguments.size() < 2 || !arguments[1].is(Operand::Form::TypeName) ||
      !arguments[1].type->isInterface())
    return std::nullopt;
  auto *interface = cast<StructType>(arguments[1].type);
  Type *sourceType = routine->signature->parameters[0].type;
  bool stores = arguments.size() == 3;
  if (!interface->identity || sourceType->is(Kind::ClassRef) ||
      (stores && (!arguments[2].isValue() ||
                  !interface->inheritsFrom(arguments[2].type))))
    return std::nullopt;

  Operand source = resolve(context, arguments[0]);
  if (!source.type->isClass())
    source = convert(context, source, sourceType);
  Operand found = queryInterface(context, source, interface, where);
  NodeList steps;
  if (stores) {
    Operand target = bindVariable(context, arguments[2], steps);
    steps.push_back(assign(context, target, found));
    found = target;
  }
  tree::Builder &build = context.build;
  steps.push_back(
      build.convert(read(context, found), context.program.boolType()));
  Operand result = booleanValue(context, build.sequence(steps), where);
  result.isCall = true;
  return result;
}

std::optional<Operand> interceptCall(Context &context, RoutineSymbol *routine,
                                     Operands arguments, Span where) {
  if (routine->unit == context.system)
    return foldSystemCall(context, routine, arguments, where);
  if (routine->name->getKey() == "supports" &&
      StringRef(routine->unit->name).equals_insensitive("sysutils"))
    return supports(context, routine, arguments, where);
  return std::nullopt;
}

} // namespace clsc::pascal
