// The recursive-descent parser of Modula-2.

#ifndef CLSC_FRONTEND_MODULA2_SYNTAX_PARSER_H
#define CLSC_FRONTEND_MODULA2_SYNTAX_PARSER_H

#include "frontend/modula2/syntax/Syntax.h"

#include "llvm/Support/SaveAndRestore.h"

namespace clsc::modula2 {

/// After a syntax error the parser is lost: it sees only `EndOfFile`, so every
/// rule returns, up to a statement, declaration or block that finds its end.
class Parser {
public:
  Parser(std::vector<Token> tokens, Sources &sources, CompilationUnit &unit)
      : tokens(std::move(tokens)), sources(sources), unit(unit) {}

  void compilationUnit();

private:
  // Parser.cpp: tokens and recovery.
  TokenKind peek(unsigned ahead = 0) const;
  bool at(TokenKind kind) const { return peek() == kind; }
  bool atWord(llvm::StringRef word) const;
  const Token &current() const { return tokens[position]; }
  Token advance();
  bool accept(TokenKind kind);
  void expect(TokenKind kind);
  Token identifier();
  std::vector<Token> identifiers();
  Span spanFrom(Span first) const;
  void fail(const llvm::Twine &message);
  void failExpecting(const llvm::Twine &what);
  [[nodiscard]] llvm::SaveAndRestore<unsigned> nest();
  bool startsLine() const;
  void recoverInStatement();
  void recoverAfterDeclaration(size_t start);
  void recoverAtEndOf(const Token &name);

  // ParseDeclarations.cpp.
  Declaration &declare(Declaration::Kind kind, Token name);
  void moduleRest(Declaration &module);
  ImportList import();
  void blockOf(Declaration &owner);
  void endOf(const Declaration &owner);
  Body body();
  void declarations();
  void section(void (Parser::*item)());
  void constantDeclaration();
  void typeDeclaration();
  void variableDeclaration();
  void skipHints();
  void procedureDeclaration(bool hasBody);
  bool atClass() const;
  bool atProcedure() const;
  void classDeclaration();
  void classMembers(Declaration &klass);

  // ParseTypes.cpp.
  TypeSyntax &newType(TypeSyntax::Kind kind);
  const TypeSyntax *type();
  const TypeSyntax *namedOrSubrangeType();
  const TypeSyntax *arrayRest();
  const TypeSyntax *formalType();
  std::vector<FieldGroup> fieldGroups();
  FieldGroup variantPart();
  Heading heading(bool hasNames);
  void parameterGroup(Heading &heading, bool hasNames);

  // ParseStatements.cpp.
  Statements statements();
  const Statement *statement();
  void simpleStatement(Statement &result);
  void ifRest(Statement &result);
  void caseRest(Statement &result);
  void forRest(Statement &result);
  void elseAndEnd(Statement &result);
  Statements statementsAndEnd();

  // ParseExpressions.cpp.
  Expression &node(Expression::Kind kind, Span first,
                   const Expression *left = nullptr,
                   const Expression *right = nullptr, Token token = {});
  const Expression *expression();
  const Expression *simpleExpression();
  const Expression *term();
  const Expression *factor();
  const Expression *name();
  const Expression *qualifiedName();
  const Expression *designator();
  const Expression *constructor(const Expression *type);
  const Expression *rangeOrValue();
  Expressions labels();

  std::vector<Token> tokens;
  Sources &sources;
  CompilationUnit &unit;
  size_t position = 0;
  bool isLost = false;
  unsigned depth = 0;
  /// Where declarations go.
  Block *block = nullptr;
};

} // namespace clsc::modula2

#endif
