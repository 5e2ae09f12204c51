// Exercises strings and token objects: a tokeniser and a recursive-descent
// parser evaluate generated text.
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

constexpr int Scripts = 400;
constexpr int Statements = 300;
static const std::array<std::string, 8> Names = {
    "count", "total", "x", "width", "height", "index2", "row_size", "y"};

enum class Kind { End, Name, Number, Keyword, Symbol };
struct Token {
  Kind kind;
  std::string text;
  int line;
};

static bool isLetter(char c) { return c >= 'a' && c <= 'z'; }
static bool isDigit(char c) { return c >= '0' && c <= '9'; }

class Lexer {
  std::string source;
  size_t pos = 0;
  int line = 1;
  char peek() const { return pos < source.size() ? source[pos] : '\0'; }

public:
  explicit Lexer(std::string s) : source(std::move(s)) {}
  std::unique_ptr<Token> nextToken() {
    for (; peek() == ' ' || peek() == '\n'; ++pos)
      if (peek() == '\n')
        ++line;
    size_t start = pos;
    Kind kind = Kind::Symbol;
    char c = peek();
    if (c == '\0') {
      kind = Kind::End;
    } else if (isLetter(c)) {
      kind = Kind::Name;
      while (isLetter(peek()) || isDigit(peek()) || peek() == '_')
        ++pos;
    } else if (isDigit(c)) {
      kind = Kind::Number;
      while (isDigit(peek()))
        ++pos;
    } else {
      ++pos;
      if (c == ':' && peek() == '=')
        ++pos;
    }
    std::string text = source.substr(start, pos - start);
    if (kind == Kind::Name && (text == "let" || text == "xor"))
      kind = Kind::Keyword;
    return std::make_unique<Token>(kind, std::move(text), line);
  }
};

class Parser {
  Lexer lexer;
  std::unique_ptr<Token> current;
  std::array<int, 8> values{};

  void advance() { current = lexer.nextToken(); }
  bool accept(std::string_view text) {
    if (current->text != text)
      return false;
    advance();
    return true;
  }
  void expect(const char *text) {
    if (accept(text))
      return;
    std::printf("line %d: expected %s\n", current->line, text);
    std::exit(1);
  }
  size_t variable() {
    size_t slot = 0;
    while (slot + 1 < Names.size() && Names[slot] != current->text)
      ++slot;
    advance();
    return slot;
  }
  int factor() {
    int result = 0;
    switch (current->kind) {
    case Kind::Name:
      return values[variable()];
    case Kind::Number:
      for (char c : current->text)
        result = result * 10 + c - '0';
      advance();
      return result;
    default:
      expect("(");
      result = expression();
      expect(")");
      return result;
    }
  }
  int term() {
    int result = factor();
    while (accept("*"))
      result = result * factor() % 32749;
    return result;
  }
  int expression() {
    int result = term();
    for (;;) {
      if (accept("+"))
        result = (result + term()) & 0x7FFF;
      else if (accept("-"))
        result = (result - term()) & 0x7FFF;
      else if (accept("xor"))
        result ^= term();
      else
        return result;
    }
  }

public:
  explicit Parser(const std::string &source)
      : lexer(source), current(lexer.nextToken()) {}
  const Token &token() const { return *current; }
  int statement() {
    expect("let");
    size_t slot = variable();
    expect(":=");
    int result = expression();
    expect(";");
    return values[slot] = result;
  }
};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static void generate(std::string &text, int depth) {
  static const std::string Operators[] = {" + ", " - ", "*", " xor "};
  if (depth == 0 || next(5) == 0) {
    if (next(3) == 0)
      text += std::to_string(next(10000));
    else
      text += Names[next(8)];
    return;
  }
  bool bracket = next(3) == 0;
  if (bracket)
    text += '(';
  generate(text, depth - 1);
  text += Operators[next(4)];
  generate(text, depth - 1);
  if (bracket)
    text += ')';
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  for (int s = 0; s < Scripts; ++s) {
    std::string source;
    for (int i = 0; i < Statements; ++i) {
      source += "let " + Names[next(8)] + " := ";
      generate(source, 4);
      source += ";\n";
    }
    Parser parser(source);
    while (parser.token().kind != Kind::End)
      sum = (sum * 31 + parser.statement()) % 1000000007;
    sum += parser.token().line;
  }
  std::printf("checksum %lld\n", sum);
}
