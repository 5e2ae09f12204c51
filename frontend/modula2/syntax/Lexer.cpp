// Splits Modula-2 source text into tokens.

#include "frontend/modula2/syntax/Token.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace clsc::modula2 {
namespace {

using enum TokenKind;

struct Spelling {
  llvm::StringLiteral text;
  TokenKind kind;
};

// clang-format off
/// Sorted, for binary search.
constexpr Spelling keywords[] = {
    {"AND", And}, {"ARRAY", Array}, {"BEGIN", Begin}, {"BY", By},
    {"CASE", Case}, {"CONST", Const}, {"DEFINITION", Definition}, {"DIV", Div},
    {"DO", Do}, {"ELSE", Else}, {"ELSIF", Elsif}, {"END", End},
    {"EXCEPT", Except}, {"EXIT", Exit}, {"EXPORT", Export},
    {"FINALLY", Finally}, {"FOR", For}, {"FORWARD", Forward}, {"FROM", From},
    {"IF", If}, {"IMPLEMENTATION", Implementation}, {"IMPORT", Import},
    {"IN", In}, {"LOOP", Loop}, {"MOD", Mod}, {"MODULE", Module}, {"NOT", Not},
    {"OF", Of}, {"OR", Or}, {"PACKEDSET", PackedSet}, {"POINTER", Pointer},
    {"PROCEDURE", Procedure}, {"QUALIFIED", Qualified}, {"RECORD", Record},
    {"REM", Rem}, {"REPEAT", Repeat}, {"RETRY", Retry}, {"RETURN", Return},
    {"SET", Set}, {"THEN", Then}, {"TO", To}, {"TYPE", Type}, {"UNTIL", Until},
    {"VAR", Var}, {"WHILE", While}, {"WITH", With}};

/// A sign comes before its prefixes, and a usual spelling after the others.
constexpr Spelling signs[] = {
    {";", Semicolon}, {",", Comma}, {"(!", LeftBracket}, {"!)", RightBracket},
    {"(:", LeftBrace}, {":)", RightBrace}, {"(", LeftParen}, {")", RightParen},
    {":=", Becomes}, {":", Colon}, {"...", Ellipsis}, {"..", DotDot},
    {".", Dot}, {"[", LeftBracket}, {"]", RightBracket}, {"{", LeftBrace},
    {"}", RightBrace}, {"+", Plus}, {"-", Minus}, {"*", Star}, {"/", Slash},
    {"=", Equal}, {"<>", NotEqual}, {"#", NotEqual}, {"<=", LessEqual},
    {"<", Less}, {">=", GreaterEqual}, {">", Greater}, {"@", Caret},
    {"^", Caret}, {"!", Bar}, {"|", Bar}, {"&", And}, {"~", Not}};
// clang-format on

constexpr char controlZ = 0x1A;

bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

bool hasDigitsOnly(StringRef text, StringRef digits) {
  return text.find_first_not_of(digits) == StringRef::npos;
}

class Lexer {
public:
  Lexer(StringRef text, Sources &sources) : rest(text), sources(sources) {}

  Token next();

private:
  Token take(TokenKind kind, size_t length);
  Token refuse(size_t length, const llvm::Twine &message);
  Token swallowRest(const llvm::Twine &message);
  bool skipComment();
  void skipPragma(size_t length);
  Token word();
  Token number();
  Token realNumber(size_t dot);
  Token string();

  StringRef rest;
  Sources &sources;
};

Token Lexer::take(TokenKind kind, size_t length) {
  Token token{kind, rest.take_front(length)};
  rest = rest.drop_front(token.text.size());
  return token;
}

Token Lexer::refuse(size_t length, const llvm::Twine &message) {
  Token token = take(Invalid, length);
  sources.error(token.span(), message);
  return token;
}

Token Lexer::swallowRest(const llvm::Twine &message) {
  Token opening = refuse(2, message);
  rest = rest.take_back(0);
  return opening;
}

bool Lexer::skipComment() {
  unsigned depth = 0;
  for (StringRef text = rest; !text.empty();) {
    if (text.consume_front("(*")) {
      ++depth;
    } else if (!text.consume_front("*)")) {
      text = text.drop_front();
    } else if (--depth == 0) {
      rest = text;
      return true;
    }
  }
  return false;
}

/// Warns of those that change the program under other compilers.
void Lexer::skipPragma(size_t length) {
  Token pragma = take(Invalid, length);
  StringRef name =
      pragma.text.drop_front(2).ltrim().take_while(isWordCharacter);
  if (name == "IF" || name == "bytealignment")
    sources.warning(pragma.span(), "the pragma '" + name + "' has no effect");
}

Token Lexer::word() {
  StringRef text = rest.take_while(isWordCharacter);
  const Spelling *found = llvm::partition_point(
      keywords, [&](const Spelling &keyword) { return keyword.text < text; });
  bool isKeyword = found != std::end(keywords) && found->text == text;
  return take(isKeyword ? found->kind : Identifier, text.size());
}

Token Lexer::number() {
  StringRef text = rest.take_while(isWordCharacter);
  if (llvm::all_of(text, llvm::isDigit)) {
    StringRef after = rest.drop_front(text.size());
    if (after.starts_with(".") && !after.starts_with(".."))
      return realNumber(text.size());
    return take(Whole, text.size());
  }
  StringRef digits = text.drop_back();
  if (text.back() == 'H' && llvm::all_of(digits, llvm::isHexDigit))
    return take(Whole, text.size());
  if (StringRef("BC").contains(text.back()) &&
      hasDigitsOnly(digits, "01234567"))
    return take(text.back() == 'B' ? Whole : CharCode, text.size());
  return refuse(text.size(), "'" + text + "' is not a number");
}

Token Lexer::realNumber(size_t dot) {
  StringRef after = rest.drop_front(dot + 1).drop_while(llvm::isDigit);
  if (after.consume_front_insensitive("E")) {
    if (!after.consume_front("-"))
      after.consume_front("+");
    if (after.empty() || !llvm::isDigit(after.front()))
      return refuse(rest.size() - after.size(), "the exponent has no digits");
    after = after.drop_while(llvm::isDigit);
  }
  return take(Real, rest.size() - after.size());
}

Token Lexer::string() {
  const char stops[] = {rest.front(), '\n', '\r'};
  size_t end = rest.find_first_of(StringRef(stops, std::size(stops)), 1);
  if (end == StringRef::npos || rest[end] != rest.front())
    return refuse(end, "the string does not end on its line");
  return take(String, end + 1);
}

Token Lexer::next() {
  for (;;) {
    rest = rest.ltrim();
    if (rest.starts_with("(*")) {
      if (!skipComment())
        return swallowRest("the comment does not end");
    } else if (rest.starts_with("<*")) {
      size_t end = rest.find("*>", 2);
      if (end == StringRef::npos)
        return swallowRest("the pragma does not end");
      skipPragma(end + 2);
    } else {
      break;
    }
  }
  if (rest.empty() || rest.front() == controlZ)
    return take(EndOfFile, 0);
  char first = rest.front();
  if (llvm::isDigit(first))
    return number();
  if (isWordCharacter(first))
    return word();
  if (first == '"' || first == '\'')
    return string();
  for (const Spelling &sign : signs)
    if (rest.starts_with(sign.text))
      return take(sign.kind, sign.text.size());
  size_t length =
      rest.take_until([](char c) { return llvm::isASCII(c); }).size();
  return refuse(std::max<size_t>(length, 1), "unexpected character");
}

/// Whatever follows `END Name.` is not part of the module.
bool endsModule(llvm::ArrayRef<Token> tokens) {
  size_t count = tokens.size();
  if (count < 3 || tokens[count - 1].kind != Dot ||
      tokens[count - 2].kind != Identifier || tokens[count - 3].kind != End)
    return false;
  // An END that lacks its semicolon may be followed by `record.field`.
  return llvm::any_of(tokens.take_front(5), [&](const Token &token) {
    return token.text == tokens[count - 2].text;
  });
}

} // namespace

StringRef spelling(TokenKind kind) {
  for (const Spelling &keyword : keywords)
    if (keyword.kind == kind)
      return keyword.text;
  for (const Spelling &sign : llvm::reverse(signs))
    if (sign.kind == kind)
      return sign.text;
  return "IS";
}

std::vector<Token> tokenize(const SourceFile &file, Sources &sources) {
  Lexer lexer(file.text, sources);
  std::vector<Token> tokens;
  do
    tokens.push_back(lexer.next());
  while (tokens.back().kind != EndOfFile && !endsModule(tokens) &&
         !sources.tooManyErrors());
  if (tokens.back().kind != EndOfFile)
    tokens.push_back({EndOfFile, tokens.back().text.take_back(0)});
  return tokens;
}

} // namespace clsc::modula2
