// The tokens of Modula-2, and the lexer that makes them.

#ifndef CLSC_FRONTEND_MODULA2_SYNTAX_TOKEN_H
#define CLSC_FRONTEND_MODULA2_SYNTAX_TOKEN_H

#include "frontend/source/Sources.h"

namespace clsc::modula2 {

// clang-format off
enum class TokenKind : uint8_t {
  EndOfFile, Invalid, Identifier, Whole, Real, CharCode, String,

  Plus, Minus, Star, Slash, Becomes, Dot, Comma, Semicolon, Colon, DotDot,
  Ellipsis, Caret, Bar, LeftParen, RightParen, LeftBracket, RightBracket,
  LeftBrace, RightBrace, Equal, NotEqual, Less, LessEqual, Greater,
  GreaterEqual,

  And, Array, Begin, By, Case, Const, Definition, Div, Do, Else, Elsif, End,
  Except, Exit, Export, Finally, For, Forward, From, If, Implementation, Import,
  In, Loop, Mod, Module, Not, Of, Or, PackedSet, Pointer, Procedure, Qualified,
  Record, Rem, Repeat, Retry, Return, Set, Then, To, Type, Until, Var, While,
  With,

  // An identifier, except where the parser looks for an operator.
  Is,
};
// clang-format on

struct Token {
  TokenKind kind = TokenKind::EndOfFile;
  /// Points into the source; a string keeps its quotes.
  llvm::StringRef text;

  Span span() const {
    return {Loc::getFromPointer(text.begin()), Loc::getFromPointer(text.end())};
  }
};

/// How a keyword or a sign is usually written.
llvm::StringRef spelling(TokenKind kind);

/// The tokens up to the module's final dot, then `EndOfFile`. Comments and
/// pragmas are dropped, and each `Invalid` token has been reported.
std::vector<Token> tokenize(const SourceFile &file, Sources &sources);

} // namespace clsc::modula2

#endif
