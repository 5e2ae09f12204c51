// Literals and constant expressions.

#include "frontend/modula2/check/Checker.h"

#include "llvm/Support/Error.h"

namespace clsc::modula2 {

using llvm::APFloat;
using llvm::StringRef;

Operand Checker::literal(const Token &token) {
  StringRef text = token.text;
  Span span = token.span();
  if (token.kind == TokenKind::String)
    return stringConstant(text.drop_front().drop_back(), span);
  if (token.kind == TokenKind::Real) {
    APFloat value(APFloat::IEEEquad());
    llvm::cantFail(value.convertFromString(text, APFloat::rmNearestTiesToEven));
    return realConstant(value, span);
  }
  unsigned radix = 10;
  if (text.consume_back("H"))
    radix = 16;
  else if (text.consume_back("B") || text.consume_back("C"))
    radix = 8;
  uint64_t value = 0;
  if (text.getAsInteger(radix, value))
    return error(span, "the number does not fit in 64 bits");
  if (token.kind == TokenKind::Whole)
    return wholeConstant(value, span);
  if (!types.character->holds(value))
    return error(span, "a character code cannot be above 377C");
  return ordinalConstant(types.character, value, span);
}

Operand Checker::wholeConstant(Integer value, Span span) {
  if (!types.wholeLiteral->holds(value))
    return error(span, "the number does not fit in 64 bits");
  const Type *holder =
      value > INT64_MAX ? types.longCardinal : types.longInteger;
  return {types.wholeLiteral, build.integer(holder->layout, value), span};
}

Operand Checker::ordinalConstant(const Type *type, Integer value, Span span) {
  return {type, build.integer(type->layout, value), span};
}

Operand Checker::realConstant(const APFloat &value, Span span) {
  APFloat exact = value;
  bool isRounded = false;
  exact.convert(APFloat::IEEEquad(), APFloat::rmNearestTiesToEven, &isRounded);
  Operand result{types.realLiteral,
                 build.real(types.realLiteral->layout, exact), span};
  if (!result.node->floatValue().isFinite())
    return error(span, "the real number is too large");
  result.exact = exact;
  return result;
}

Operand Checker::stringConstant(StringRef text, Span span) {
  Operand result{types.string, nullptr, span};
  result.text = text;
  return result;
}

/// The text of a string, or of a character constant.
std::optional<StringRef> Checker::textOf(const Operand &operand) {
  if (operand.type->is(Kind::String))
    return operand.text;
  std::optional<Integer> code = operand.ordinal();
  if (!code || !operand.type->host()->is(Kind::Char))
    return std::nullopt;
  return strings.save(std::string(1, static_cast<char>(*code)));
}

/// `text` padded with NULs to `layout`, which by default has room for one.
Node *Checker::textConstant(StringRef text, const tree::Type *layout) {
  tree::Data data;
  data.storeBytes(0, text);
  if (!layout)
    layout = program.arrayType(types.character->layout, text.size() + 1);
  return build.constant(layout, std::move(data));
}

/// The characters, and the NUL after them, as an array that can be indexed.
Operand Checker::stringAsArray(const Operand &string) {
  Node *place = textConstant(string.text);
  Type &array = types.add(Kind::Array, place->type);
  array.base = types.character;
  array.index = &types.addSubrange(types.cardinal, 0, string.text.size());
  return {&array, place, string.span};
}

Operand Checker::constant(const Expression &syntax) {
  Operand value = expression(syntax);
  if (value.isError() || value.type->is(Kind::String) ||
      (!value.isVariable && tree::Data().store(0, value.node)))
    return value;
  return error(syntax.span, "expected a constant expression");
}

std::optional<Integer> Checker::ordinalConstantOf(const Expression &syntax,
                                                  const Type *type) {
  Operand value = asCharacter(constant(syntax));
  if (value.isError() || type->isError())
    return std::nullopt;
  std::optional<Integer> number = value.ordinal();
  if (!number || !isOrdinalOf(value, type)) {
    mismatch(value, type);
    return std::nullopt;
  }
  return fits(*number, type, value.span) ? number : std::nullopt;
}

} // namespace clsc::modula2
