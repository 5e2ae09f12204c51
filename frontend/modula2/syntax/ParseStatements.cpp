// Parses statements.

#include "frontend/modula2/syntax/Parser.h"

#include "llvm/ADT/STLExtras.h"

namespace clsc::modula2 {

using enum TokenKind;
using Kind = Statement::Kind;

static bool startsStatement(TokenKind kind) {
  return llvm::is_contained({Identifier, If, Case, While, Repeat, Loop, For,
                             With, Exit, Return, Retry},
                            kind);
}

static bool followsStatement(TokenKind kind) {
  return llvm::is_contained(
      {Semicolon, End, Else, Elsif, Until, Bar, Except, Finally}, kind);
}

Statements Parser::statements() {
  auto nesting = nest();
  Statements result;
  for (;;) {
    if (startsStatement(peek()))
      result.push_back(statement());
    if (accept(Semicolon))
      continue;
    if (!startsStatement(peek()) || !startsLine())
      break;
    sources.error(tokens[position - 1].span().end,
                  "expected ';' after the statement");
  }
  return result;
}

Statements Parser::statementsAndEnd() {
  Statements result = statements();
  expect(End);
  return result;
}

const Statement *Parser::statement() {
  Statement &result = unit.statements.emplace_back();
  result.span = current().span();
  if (accept(If)) {
    ifRest(result);
  } else if (accept(Case)) {
    caseRest(result);
  } else if (accept(For)) {
    forRest(result);
  } else if (accept(While)) {
    result.kind = Kind::While;
    result.value = expression();
    expect(Do);
    result.body = statementsAndEnd();
  } else if (accept(Repeat)) {
    result.kind = Kind::Repeat;
    result.body = statements();
    expect(Until);
    result.value = expression();
  } else if (accept(Loop)) {
    result.kind = Kind::Loop;
    result.body = statementsAndEnd();
  } else if (accept(With)) {
    result.kind = Kind::With;
    result.target = designator();
    expect(Do);
    result.body = statementsAndEnd();
  } else {
    simpleStatement(result);
  }
  return &result;
}

void Parser::simpleStatement(Statement &result) {
  if (accept(Exit)) {
    result.kind = Kind::Exit;
  } else if (accept(Retry)) {
    result.kind = Kind::Retry;
  } else if (accept(Return)) {
    result.kind = Kind::Return;
    if (!followsStatement(peek()))
      result.value = expression();
  } else {
    result.target = designator();
    if (at(Equal))
      failExpecting("':='");
    if (accept(Becomes)) {
      result.kind = Kind::Assign;
      result.value = expression();
    }
  }
  if (!followsStatement(peek()) && !startsLine())
    failExpecting("';'");
  if (isLost)
    recoverInStatement();
}

void Parser::elseAndEnd(Statement &result) {
  result.hasElse = accept(Else);
  if (result.hasElse)
    result.body = statements();
  expect(End);
}

void Parser::ifRest(Statement &result) {
  result.kind = Kind::If;
  do {
    const Expression *condition = expression();
    expect(Then);
    result.arms.push_back({{condition}, statements()});
  } while (accept(Elsif));
  elseAndEnd(result);
}

void Parser::caseRest(Statement &result) {
  result.kind = Kind::Case;
  result.value = expression();
  expect(Of);
  do {
    if (!at(Bar) && !at(Else) && !at(End))
      result.arms.push_back({labels(), statements()});
  } while (accept(Bar));
  elseAndEnd(result);
}

void Parser::forRest(Statement &result) {
  result.kind = Kind::For;
  result.target = name();
  expect(Becomes);
  result.value = expression();
  expect(To);
  result.limit = expression();
  if (accept(By))
    result.step = expression();
  expect(Do);
  result.body = statementsAndEnd();
}

} // namespace clsc::modula2
