// Parses modules, blocks, declarations and classes.

#include "frontend/modula2/syntax/Parser.h"

namespace clsc::modula2 {

using enum TokenKind;
using Kind = Declaration::Kind;

void Parser::compilationUnit() {
  if (accept(Definition))
    unit.kind = CompilationUnit::Kind::Definition;
  else if (accept(Implementation))
    unit.kind = CompilationUnit::Kind::Implementation;
  expect(Module);
  if (unit.kind == CompilationUnit::Kind::Definition && accept(For)) {
    if (!at(String) || current().text.drop_front().drop_back() != "C")
      failExpecting("\"C\"");
    advance();
    unit.isForeign = true;
  }
  block = &unit.blocks.emplace_back();
  Declaration &module = declare(Kind::Module, identifier());
  unit.module = &module;
  moduleRest(module);
  expect(Dot);
}

Declaration &Parser::declare(Kind kind, Token name) {
  Declaration &declaration = unit.declarations.emplace_back();
  declaration.kind = kind;
  declaration.name = name;
  block->declarations.push_back(&declaration);
  return declaration;
}

void Parser::moduleRest(Declaration &module) {
  // A priority means nothing where there are no interrupts.
  if (accept(LeftBracket)) {
    expression();
    expect(RightBracket);
  }
  expect(Semicolon);
  while (at(From) || at(Import))
    module.imports.push_back(import());
  if (accept(Export)) {
    if (atWord("UNQUALIFIED") && peek(1) == Identifier)
      advance();
    else
      module.exportsQualified = accept(Qualified);
    module.exports = identifiers();
    expect(Semicolon);
  }
  blockOf(module);
}

ImportList Parser::import() {
  ImportList result;
  if (accept(From))
    result.source = identifier();
  expect(Import);
  result.names = identifiers();
  expect(Semicolon);
  return result;
}

void Parser::blockOf(Declaration &owner) {
  auto nesting = nest();
  llvm::SaveAndRestore inner(block, &unit.blocks.emplace_back());
  owner.block = block;
  if (owner.kind == Kind::Class) {
    classMembers(owner);
  } else {
    declarations();
    if (unit.kind != CompilationUnit::Kind::Definition && accept(Begin))
      block->body = body();
    if (unit.kind != CompilationUnit::Kind::Definition &&
        owner.kind == Kind::Module && accept(Finally))
      block->finalization = body();
  }
  endOf(owner);
}

void Parser::endOf(const Declaration &owner) {
  if (atWord(owner.name.text) && tokens[position - 1].kind == End)
    fail("a statement in '" + owner.name.text + "' lacks its 'END'");
  if (!at(End))
    failExpecting("'END " + owner.name.text + "'");
  if (isLost)
    recoverAtEndOf(owner.name);
  block->end = current().span();
  expect(End);
  if (!atWord(owner.name.text))
    failExpecting("'" + owner.name.text + "' after 'END'");
  advance();
}

Body Parser::body() {
  Body result;
  result.statements = statements();
  if (accept(Except))
    result.handler = statements();
  return result;
}

void Parser::declarations() {
  bool hasBodies = unit.kind != CompilationUnit::Kind::Definition;
  for (;;) {
    if (accept(Const)) {
      section(&Parser::constantDeclaration);
    } else if (accept(Type)) {
      section(&Parser::typeDeclaration);
    } else if (accept(Var)) {
      section(&Parser::variableDeclaration);
    } else if (atProcedure()) {
      procedureDeclaration(hasBodies);
    } else if (atClass()) {
      classDeclaration();
    } else if (hasBodies && accept(Module)) {
      moduleRest(declare(Kind::Module, identifier()));
      expect(Semicolon);
    } else {
      return;
    }
  }
}

void Parser::section(void (Parser::*item)()) {
  while (at(Identifier) && !atProcedure()) {
    if (atClass()) {
      classDeclaration();
      continue;
    }
    size_t start = position;
    (this->*item)();
    expect(Semicolon);
    if (isLost)
      recoverAfterDeclaration(start);
  }
}

void Parser::constantDeclaration() {
  Declaration &constant = declare(Kind::Constant, identifier());
  expect(Equal);
  constant.value = expression();
}

void Parser::typeDeclaration() {
  Declaration &declaration = declare(Kind::Type, identifier());
  if (unit.kind == CompilationUnit::Kind::Definition && at(Semicolon))
    return;
  expect(Equal);
  declaration.type = type();
}

void Parser::variableDeclaration() {
  llvm::SmallVector<Declaration *> variables;
  do {
    variables.push_back(&declare(Kind::Variable, identifier()));
    if (accept(LeftBracket)) {
      variables.back()->value = expression();
      expect(RightBracket);
    }
  } while (accept(Comma));
  expect(Colon);
  const TypeSyntax *shared = type();
  for (Declaration *variable : variables)
    variable->type = shared;
}

bool Parser::atProcedure() const {
  return at(Procedure) || (atWord("VIRTUAL") && peek(1) == Procedure);
}

/// What GNU Modula-2 may be told before a procedure's name changes no meaning.
void Parser::skipHints() {
  bool hasArgument = atWord("__ATTRIBUTE__");
  if (hasArgument)
    advance();
  if (atWord("__BUILTIN__") || atWord("__INLINE__"))
    advance();
  if (hasArgument)
    factor();
}

void Parser::procedureDeclaration(bool hasBody) {
  size_t start = position;
  bool isVirtual = accept(Identifier);
  expect(Procedure);
  skipHints();
  Declaration &procedure = declare(Kind::Procedure, identifier());
  procedure.isVirtual = isVirtual;
  procedure.heading = heading(/*hasNames=*/true);
  if (hasBody) {
    expect(Semicolon);
    if (!accept(Forward))
      blockOf(procedure);
  }
  expect(Semicolon);
  if (isLost && !hasBody)
    recoverAfterDeclaration(start);
}

bool Parser::atClass() const {
  return atWord("CLASS") &&
         (peek(1) == Identifier || peek(1) == Implementation);
}

void Parser::classDeclaration() {
  advance();
  bool isImplementation =
      unit.kind != CompilationUnit::Kind::Definition && accept(Implementation);
  Declaration &klass = declare(
      isImplementation ? Kind::ClassImplementation : Kind::Class, identifier());
  if (!isImplementation && accept(LeftParen)) {
    do
      klass.parents.push_back(qualifiedName());
    while (accept(Comma));
    expect(RightParen);
  }
  expect(Semicolon);
  blockOf(klass);
  expect(Semicolon);
}

void Parser::classMembers(Declaration &klass) {
  while (at(Identifier) || at(Procedure)) {
    if (atProcedure()) {
      procedureDeclaration(/*hasBody=*/false);
      continue;
    }
    if (peek(1) == Equal)
      constantDeclaration();
    else
      variableDeclaration();
    if (!at(End))
      expect(Semicolon);
  }
  if (!at(End))
    failExpecting("a member of '" + klass.name.text + "'");
}

} // namespace clsc::modula2
