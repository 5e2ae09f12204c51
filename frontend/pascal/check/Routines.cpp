// The calling convention, and the code of declared and generated routines.

#include "frontend/pascal/check/Routines.h"

#include "frontend/pascal/check/Conversions.h"
#include "frontend/pascal/check/Lifetime.h"
#include "frontend/pascal/check/Lookup.h"
#include "frontend/pascal/check/Strings.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

static bool isPassedAsInC(Type *type, const ProcedureType *signature) {
  return signature->followsC() && type->is(Kind::Record) && !isManaged(type) &&
         type->size() != 0;
}

bool isPassedByAddress(const Parameter &parameter,
                       const ProcedureType *signature) {
  Type *type = parameter.type;
  return parameter.passing >= Passing::ConstRef || type->isUntyped() ||
         (isAggregate(type) && !isPassedAsInC(type, signature));
}

bool hasHiddenBound(const Parameter &parameter) {
  return parameter.type->is(Kind::OpenArray) ||
         (parameter.type->isOpen && parameter.isWritable());
}

bool returnsByAddress(const ProcedureType *signature) {
  return isAggregate(signature->result) &&
         !isPassedAsInC(signature->result, signature);
}

bool isCEllipsis(const Parameter &parameter, const ProcedureType *signature) {
  return signature->followsC() && parameter.type->is(Kind::OpenArray) &&
         parameter.type->isOpen;
}

bool passesBound(const Parameter &parameter, const ProcedureType *signature) {
  return hasHiddenBound(parameter) &&
         !(signature->followsC() && parameter.type->is(Kind::OpenArray));
}

tree::Signature lowerSignature(Context &context, const ProcedureType *signature,
                               const tree::Type *self) {
  tree::Program &program = context.program;
  tree::Signature lowered = {{}, program.voidType(), signature->isVariadic};
  if (self)
    lowered.parameters.push_back(self);
  for (const Parameter &parameter : signature->parameters) {
    if (isCEllipsis(parameter, signature)) {
      lowered.isVariadic = true;
      continue;
    }
    lowered.parameters.push_back(isPassedByAddress(parameter, signature)
                                     ? program.pointerType()
                                     : lower(context, parameter.type));
    if (passesBound(parameter, signature))
      lowered.parameters.push_back(program.wordType());
  }
  if (returnsByAddress(signature))
    lowered.parameters.push_back(program.pointerType());
  else if (!signature->result->isUntyped())
    lowered.result = lower(context, signature->result);
  return lowered;
}

Type *selfType(Context &context, const RoutineSymbol *routine) {
  if (!routine->hasSelf())
    return nullptr;
  Type *type =
      routine->owner->extended ? routine->owner->extended : routine->owner;
  return routine->role == Role::ClassMethod ? classReferenceTo(context, type)
                                            : type;
}

bool isSelfIndirect(const RoutineSymbol *routine) {
  Type *type =
      routine->owner->extended ? routine->owner->extended : routine->owner;
  return routine->role != Role::ClassMethod && !type->isClass() &&
         !type->isInterface();
}

std::string qualifiedName(const Symbol *symbol) {
  const auto *routine = dyn_cast<RoutineSymbol>(symbol);
  std::string outer = routine && routine->enclosing ? routine->enclosing->name
                      : symbol->owner
                          ? symbol->unit->name + "." + symbol->owner->name
                          : symbol->unit->name;
  return outer + "." + symbol->spelling.str();
}

static tree::Signature signatureOf(Context &context, RoutineSymbol *routine) {
  tree::Program &program = context.program;
  const tree::Type *self = nullptr;
  if (routine->hasSelf())
    self = !isSelfIndirect(routine) ? lower(context, selfType(context, routine))
           : routine->isVirtual()   ? program.objectType(routine->owner->klass)
                                    : program.pointerType();
  tree::Signature signature = lowerSignature(context, routine->signature, self);
  if (routine->role == Role::Constructor && !isSelfIndirect(routine))
    signature.result = lower(context, context.systemType("tobject"));
  else if (routine->role == Role::Constructor &&
           routine->owner->is(Kind::Object))
    signature.result = lower(context, context.types.boolean);
  return signature;
}

tree::Routine *codeOf(Context &context, RoutineSymbol *routine) {
  if (routine->code)
    return routine->code;
  auto external = [&context, routine] {
    tree::Routine *code = context.program.externalRoutine(
        *routine->externalName, signatureOf(context, routine));
    code->neverReturns |=
        routine->neverReturns && routine->unit == context.system;
    return code;
  };
  if (routine->externalName)
    return routine->code = external();
  tree::Routine *code = context.program.addRoutine(
      qualifiedName(routine), signatureOf(context, routine),
      routine->span.begin, routine->enclosing);
  code->isLibrary = routine->unit->isLibrary;
  code->wantsInlining = routine->isInline;
  // Elsewhere `noreturn` is only the programmer's word.
  code->neverReturns = routine->neverReturns && routine->unit == context.system;
  code->define = [routine, code, external] {
    routine->finishChecking();
    if (routine->externalName)
      code->aliasOf = external();
  };
  return routine->code = code;
}

void enter(Context &context, Activation &activation, tree::Routine *code) {
  activation.code = context.build.routine = code;
  activation.exit = context.build.label();
  context.at.activation = &activation;
}

static void finalizeAtExit(Context &context, Node *cleanup, Type *type) {
  context.activation().epilogue.push_back(cleanup);
  context.activation().isCleanupVisible |= hasVisibleFinalization(type);
}

/// A value parameter is the routine's own copy.
static void copyParameter(Context &context, VariableSymbol *variable) {
  tree::Builder &build = context.build;
  NodeList &prologue = context.activation().prologue;
  Type *type = variable->type;
  Operand given = variableOperand(context, variable, variable->span);
  if (type->is(Kind::OpenArray)) {
    if (!variable->high)
      return;
    Type *element = type->element;
    Node *count = elementCount(context, given);
    Node *bytes = build.binary(
        Op::Multiply, count, build.word(static_cast<int64_t>(element->size())));
    Node *copy = build.bind(build.stackAllocate(bytes), prologue);
    prologue.push_back(build.block(build.callRuntime(
        "memcpy", copy->type, {copy, build.addressOf(given.node), bytes})));
    prologue.push_back(build.assign(build.variable(variable->storage), copy));
    if (isManaged(element)) {
      prologue.push_back(
          forEachElement(context, given.node, count, element, [&](Node *item) {
            return retainCopy(context, item, element);
          }));
      finalizeAtExit(context,
                     forEachElement(context, given.node, count, element,
                                    [&](Node *item) {
                                      return finalize(context, item, element);
                                    }),
                     element);
    }
    return;
  }
  Operand own = given;
  if (variable->isIndirect) {
    variable->isIndirect = false;
    variable->storage =
        context.program.addLocal(build.routine, variable->spelling,
                                 lower(context, type), variable->span.begin);
    own = variableOperand(context, variable, variable->span);
    prologue.push_back(type->isShortString()
                           ? assignShortString(context, own, given)
                           : build.assign(own.node, given.node));
  }
  if (isManaged(type)) {
    prologue.push_back(retainCopy(context, own.node, type));
    finalizeAtExit(context, finalize(context, own.node, type), type);
  }
}

static void declareResult(Context &context, RoutineSymbol *routine) {
  Activation &activation = context.activation();
  tree::Routine *code = activation.code;
  Type *type = routine->signature->result;
  auto *result = makeSymbol<VariableSymbol>(
      context, makeIdentifier(context, routine->spelling, routine->span), type);
  result->isIndirect = returnsByAddress(routine->signature);
  if (isCounted(type))
    allocateLocal(context, result);
  else
    result->storage =
        result->isIndirect ? code->parameters.back() : code->result;
  activation.result = result;
  auto alias = [&](const Token &name) {
    auto *symbol = context.make<VariableSymbol>(*result);
    nameSymbol(context, symbol, name);
    return symbol;
  };
  if (routine->resultName)
    declare(context, alias(*routine->resultName));
  if (routine->role != Role::Operator) {
    VariableSymbol *ownName =
        alias(makeIdentifier(context, routine->spelling, routine->span));
    ownName->isResultAlias = true;
    if (!currentScope(context).find(ownName->name))
      declare(context, ownName);
  }
  Token name = makeIdentifier(context, "Result", routine->span);
  if ((context.has(Feature::Result) ||
       (routine->role == Role::Operator && !routine->resultName)) &&
      !currentScope(context).find(name.name)) {
    VariableSymbol *symbol = alias(name);
    symbol->isResultAlias = context.has(Feature::DuplicateLocals);
    declare(context, symbol);
  }
}

void declareParameters(Context &context, RoutineSymbol *routine) {
  Activation &activation = context.activation();
  auto next =
      activation.code->parameters.begin() + (routine->enclosing ? 1 : 0);
  if (routine->hasSelf()) {
    activation.self = makeSymbol<VariableSymbol>(
        context, makeIdentifier(context, "Self", routine->span),
        selfType(context, routine));
    activation.self->storage = *next++;
    activation.self->storage->name = "Self";
    activation.self->isIndirect = isSelfIndirect(routine);
    declare(context, activation.self);
  }
  for (const Parameter &parameter : routine->signature->parameters) {
    auto *variable =
        makeSymbol<VariableSymbol>(context, parameter.name, parameter.type);
    if (isCEllipsis(parameter, routine->signature))
      return context.fatal(
          parameter.name.span,
          "only an external 'cdecl' routine can take an 'array of const'");
    variable->storage = *next++;
    variable->storage->name = parameter.name.text;
    variable->high =
        passesBound(parameter, routine->signature) ? *next++ : nullptr;
    variable->isIndirect = isPassedByAddress(parameter, routine->signature);
    variable->isReadOnly = parameter.passing == Passing::Const ||
                           parameter.passing == Passing::ConstRef;
    declare(context, variable);
    if (parameter.passing == Passing::Value && !parameter.type->isError())
      copyParameter(context, variable);
  }
  if (!routine->signature->result->isUntyped())
    declareResult(context, routine);
  if (routine->role == Role::Constructor && routine->owner->is(Kind::Object))
    activation.prologue.push_back(
        context.build.assign(context.build.variable(activation.code->result),
                             context.build.boolean(true)));
}

void allocateLocal(Context &context, VariableSymbol *variable) {
  Activation &activation = context.activation();
  variable->storage = context.program.addLocal(
      activation.code, variable->spelling, lower(context, variable->type),
      variable->span.begin);
  variable->storage->alignment = variable->leastAlignment;
  if (isManaged(variable->type))
    activation.managed.push_back({variable->storage, variable->type});
}

Node *jumpFar(Context &context, const LabelSymbol *label) {
  tree::Builder &build = context.build;
  FarJumps &jumps = context.farJumps[label->routine];
  const tree::Type *word = context.program.wordType();
  if (!jumps.target)
    jumps.target =
        label->routine
            ? context.program.addLocal(label->routine->code, "goto", word, {})
            : context.program.addGlobal(label->unit->name + ".goto", word, {});
  jumps.labels.push_back(label->label);
  return build.block(
      {build.assign(build.variable(jumps.target),
                    build.word(static_cast<int64_t>(jumps.labels.size()))),
       build.raise()});
}

/// Catches the far jumps to this routine, and runs `body` from their label on.
static Node *landFarJumps(Context &context, Node *body) {
  tree::Builder &build = context.build;
  const Activation &activation = context.activation();
  auto found = context.farJumps.find(activation.symbol);
  if (found == context.farJumps.end())
    return body;
  Node *target = build.variable(found->second.target), *again = build.label();
  NodeList steps;
  for (auto [index, label] : llvm::enumerate(found->second.labels))
    steps.push_back(
        build.ifThen(build.compare(Op::Equal, target,
                                   build.word(static_cast<int64_t>(index) + 1)),
                     build.block({build.zero(target), build.jump(label)})));
  steps.push_back(body);
  context.farJumps.erase(found);
  return build.block(
      {build.zero(target), again,
       build.tryCatch(build.block(steps),
                      build.ifThen(target, build.jump(again), build.raise()))});
}

void finishBody(Context &context, Node *statements) {
  tree::Builder &build = context.build;
  Activation &activation = context.activation();
  tree::Routine *code = activation.code;
  // The emitter needs the shape of any class that a body names.
  for (StructType *type : std::exchange(context.newClasses, {}))
    type->layOut();
  NodeList body = activation.prologue;
  body.append({landFarJumps(context, statements), activation.exit});
  if (activation.result && isCounted(activation.result->type)) {
    Node *result = build.variable(activation.result->storage);
    body.append({build.assign(build.variable(code->result), result),
                 build.zero(result)});
  } else if (activation.symbol &&
             activation.symbol->role == Role::Constructor &&
             !activation.self->isIndirect) {
    body.push_back(build.assign(build.variable(code->result),
                                build.variable(activation.self->storage)));
  }
  NodeList steps;
  // Each variable in a register costs a phi operand for each call that may
  // raise.
  constexpr size_t mostInRegisters = 16;
  for (const ManagedLocal &local :
       llvm::drop_begin(activation.managed,
                        std::min(mostInRegisters, activation.managed.size())))
    local.variable->needsAddress = true;
  for (auto [variable, type] : activation.managed) {
    // A debugger takes what has the routine's own place for its set-up.
    Loc end = std::exchange(build.loc, code->loc);
    steps.push_back(initialize(context, build.variable(variable), type));
    build.loc = end;
    finalizeAtExit(context, finalize(context, build.variable(variable), type),
                   type);
  }
  Node *run = build.block(body);
  steps.push_back(activation.epilogue.empty()
                      ? run
                      : build.tryFinally(run, build.block(activation.epilogue),
                                         !activation.isCleanupVisible));
  code->body = build.block(steps);
}

tree::Routine *generate(Context &context, Context::GeneratedKey key,
                        const llvm::Twine &name, tree::Signature signature,
                        std::function<Node *(tree::Nodes)> body) {
  tree::Routine *&entry = context.generatedRoutines[key];
  if (entry)
    return entry;
  tree::Routine *code = entry =
      context.program.addRoutine(name, std::move(signature), context.build.loc);
  code->define = [&context, code, position = context.at,
                  body = std::move(body)] {
    static const Switches plain = {.mode = Mode::ObjFpc, .ioChecks = false};
    tree::Builder &build = context.build;
    Context::Detour detour(context);
    context.at = position;
    context.at.switches = &plain;
    context.at.wantsConstant = false;
    build.loc = code->loc;
    Activation activation;
    enter(context, activation, code);
    NodeList parameters;
    for (tree::Variable *parameter : code->parameters)
      parameters.push_back(build.variable(parameter));
    Node *node = body(parameters);
    finishBody(context, code->result
                            ? build.assign(build.variable(code->result), node)
                            : node);
  };
  return code;
}

tree::Routine *refusal(Context &context, const tree::Type *type, Span where,
                       llvm::StringRef message) {
  tree::Routine *code =
      context.program.addRoutine("refused", {{}, type}, where.begin);
  code->define = [&context, where, message] { context.error(where, message); };
  return code;
}

static Node *leaveFinally(Context &context, Span where) {
  context.error(where, "control cannot leave a 'finally' part");
  return nullptr;
}

Node *exitRoutine(Context &context, const Operand *result, Span where) {
  Activation &activation = context.activation();
  if (activation.loopsOutsideFinally && context.switches().isDelphi())
    return leaveFinally(context, where);
  Node *store = nullptr;
  if (result && activation.result)
    store = assign(context, variableOperand(context, activation.result, where),
                   *result);
  else if (result)
    context.error(where, "only a function can exit with a value");
  return context.build.block({store, context.build.jump(activation.exit)});
}

Node *leaveLoop(Context &context, bool toNextRound, Span where) {
  Activation &activation = context.activation();
  if (activation.loops.empty()) {
    context.error(where, "this is not inside a loop");
    return nullptr;
  }
  if (activation.loopsOutsideFinally == activation.loops.size())
    return leaveFinally(context, where);
  return context.build.jump(toNextRound ? activation.loops.back().next
                                        : activation.loops.back().exit);
}

Node *failConstructor(Context &context, Span where) {
  tree::Builder &build = context.build;
  Activation &activation = context.activation();
  if (!activation.symbol || activation.symbol->role != Role::Constructor ||
      !activation.code->result) {
    context.error(where, "only the constructor of a class or object can fail");
    return nullptr;
  }
  tree::Variable *outcome = activation.self->isIndirect
                                ? activation.code->result
                                : activation.self->storage;
  return build.block(
      {build.zero(build.variable(outcome)), build.jump(activation.exit)});
}

} // namespace clsc::pascal
