// Checks the bodies of procedures and modules, with their exception handlers.

#include "frontend/modula2/check/Checker.h"

namespace clsc::modula2 {

using ScopeKind = Scope::Kind;

tree::Routine *Checker::addProperRoutine(const llvm::Twine &name, Loc loc) {
  return program.addRoutine(name, {{}, program.voidType()}, loc);
}

void Checker::checkBodies(Scope &scope) {
  for (Symbol *procedure : scope.bodies)
    if (resolve(procedure) == procedure && !sources.tooManyErrors())
      checkProcedure(*procedure);
  if (scope.klass)
    checkClassImplementation(scope);
  for (Scope *child : scope.children)
    checkBodies(*child);
}

void Checker::checkProcedure(Symbol &procedure) {
  if (procedure.hasWrongHeading)
    return;
  const Block &block = *procedure.completion->block;
  const Signature &signature = *procedure.type->signature;
  tree::Routine *routine = procedure.routine;
  Visit visit(*this, procedure.completionScope);
  build.routine = routine;
  routine->loc = build.loc = procedure.completion->name.span().begin;
  if (procedure.owner)
    scope = &openReceiver(procedure.owner, routine->parameters.front());
  Scope &locals = addScope(ScopeKind::Procedure, scope, procedure.name.text);
  scope = &locals;
  locals.routine = routine;
  llvm::SmallVector<Symbol *> parameters = declareParameters(procedure, locals);
  enterBlock(locals, block);
  spreadEnumerations();
  resolveAll(locals);
  checkBodies(locals);

  Activation state{&procedure, build.label()};
  activation = &state;
  NodeList steps = {setUpVariables(locals, SetUp::Vmts),
                    setUpVariables(locals, SetUp::Initializers)};
  NodeList finalizers;
  steps.push_back(moduleBody(locals, finalizers));
  steps.push_back(body(block.body));
  build.loc = block.end.begin;
  if (signature.result)
    steps.push_back(missingReturn(signature));
  steps.push_back(state.onReturn);
  Node *whole = build.block(steps);
  for (Node *finalizer : llvm::reverse(finalizers))
    whole = build.tryFinally(whole, finalizer);

  build.loc = routine->loc;
  NodeList prologue;
  bool mayBeChanged = state.mayChangeArguments || !locals.children.empty();
  for (Symbol *parameter : parameters)
    if (parameter->isIndirect && !parameter->isVarParameter &&
        (mayBeChanged || parameter->isThreatened || parameter->type->klass))
      prologue.push_back(copyValueParameter(*parameter));
  prologue.push_back(whole);
  routine->body = build.block(prologue);
}

Node *Checker::missingReturn(const Signature &signature) {
  if (checks)
    return build.check(build.boolean(false), tree::Fault::NoReturn);
  if (signature.returnsIndirectly())
    return nothing();
  return build.assign(build.variable(build.routine->result),
                      build.null(signature.result->layout));
}

llvm::SmallVector<Symbol *> Checker::declareParameters(Symbol &procedure,
                                                       Scope &locals) {
  llvm::SmallVector<Symbol *> declared;
  tree::Routine *routine = procedure.routine;
  auto next = routine->parameters.begin();
  if (routine->parent || procedure.owner)
    ++next;
  for (auto [syntax, parameter] :
       llvm::zip(procedure.completion->heading.parameters,
                 procedure.type->signature->parameters)) {
    Symbol &symbol = addSymbol(locals, Symbol::Kind::Variable, syntax.name);
    symbol.type = parameter.type;
    symbol.isVarParameter = parameter.isVar;
    symbol.isIndirect = parameter.isVar || parameter.type->isAggregate();
    symbol.variable = *next++;
    symbol.variable->name = syntax.name.text.str();
    for (unsigned open = parameter.type->openDimensions(); open != 0; --open)
      symbol.highs.push_back(*next++);
    describeForDebugger(symbol);
    declared.push_back(&symbol);
  }
  return declared;
}

/// An aggregate arrives as the address of the caller's own. Only where the
/// difference could show is it copied, and the address replaced.
Node *Checker::copyValueParameter(Symbol &parameter) {
  Operand original = variableOf(parameter, {});
  Node *address = build.variable(parameter.variable);
  NodeList steps;
  Node *copy = nullptr;
  if (parameter.type->is(Kind::OpenArray)) {
    Node *size = build.bind(toWord(sizeOf(original)), steps);
    // A string keeps the NUL after it, for the sake of C functions.
    copy = build.bind(
        build.stackAllocate(build.binary(tree::Op::Add, size, build.word(1))),
        steps);
    steps.push_back(build.callRuntime("memcpy", program.pointerType(),
                                      {copy, address, size}));
    const tree::Type *byte = types.byte->layout;
    steps.push_back(build.assign(build.deref(build.offset(copy, size), byte),
                                 build.null(byte)));
  } else {
    Node *place = build.temporary(parameter.type->layout);
    steps.push_back(initialize(place, parameter.type, original.node));
    copy = build.addressOf(place);
  }
  steps.push_back(build.assign(address, copy));
  return build.block(steps);
}

/// The body of a module or class, which a RETURN without a value ends.
Node *Checker::plainBody(const Body &syntax) {
  Activation state{nullptr, build.label()};
  llvm::SaveAndRestore inner(activation, &state);
  return build.block({body(syntax), state.onReturn});
}

Node *Checker::body(const Body &syntax) {
  Node *normal = statements(syntax.statements);
  if (!syntax.handler)
    return normal;
  Node *start = build.label();
  return build.block(
      {start, build.tryCatch(normal, handler(*syntax.handler, start))});
}

/// Only RETURN and RETRY are done with the exception; otherwise it goes on.
Node *Checker::handler(const Statements &syntax, Node *start) {
  auto discard = [&](llvm::StringRef pop) {
    return build.callRuntime(
        "clsc_free", program.voidType(),
        {build.callRuntime(pop, program.pointerType(), {})});
  };
  Node *end = activation->onReturn;
  llvm::SaveAndRestore onReturn(activation->onReturn, build.label());
  llvm::SaveAndRestore onRetry(activation->onRetry, build.label());
  Node *guarded = build.tryCatch(
      statements(syntax),
      build.block({discard("clsc_pop_abandoned_exception"), build.raise()}));
  return build.block({guarded, build.raise(), activation->onRetry,
                      discard("clsc_pop_exception"), build.jump(start),
                      activation->onReturn, discard("clsc_pop_exception"),
                      build.jump(end)});
}

} // namespace clsc::modula2
