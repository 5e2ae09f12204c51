// Checks expressions and their operators.

#include "frontend/modula2/check/Checker.h"

#include "frontend/tree/Facts.h"
#include "frontend/tree/Sets.h"

namespace clsc::modula2 {

using ExpressionKind = Expression::Kind;
using tree::Op;
namespace sets = tree::sets;

/// The tree's operation for a sign; DIV and MOD round otherwise than it does.
static Op operationOf(TokenKind sign) {
  switch (sign) {
  case TokenKind::Plus:
    return Op::Add;
  case TokenKind::Minus:
    return Op::Subtract;
  case TokenKind::Star:
    return Op::Multiply;
  case TokenKind::Slash:
  case TokenKind::Div:
    return Op::Divide;
  case TokenKind::Mod:
  case TokenKind::Rem:
    return Op::Remainder;
  case TokenKind::Equal:
    return Op::Equal;
  case TokenKind::NotEqual:
    return Op::NotEqual;
  case TokenKind::Less:
    return Op::Less;
  case TokenKind::LessEqual:
    return Op::LessEqual;
  case TokenKind::Greater:
    return Op::Greater;
  default:
    return Op::GreaterEqual;
  }
}

static bool isFloored(TokenKind sign) {
  return sign == TokenKind::Div || sign == TokenKind::Mod;
}

Operand Checker::expression(const Expression &syntax) {
  llvm::SaveAndRestore deeper(depth, depth + 1);
  llvm::SaveAndRestore at(build.loc, syntax.span.begin);
  Operand result = isTooDeep(syntax.span) ? errorOperand() : evaluate(syntax);
  result.span = syntax.span;
  return result;
}

Operand Checker::evaluate(const Expression &syntax) {
  switch (syntax.kind) {
  case ExpressionKind::Literal:
    return literal(syntax.token);
  case ExpressionKind::Name:
  case ExpressionKind::Select:
    return valueOf(denote(syntax), syntax.span);
  case ExpressionKind::Index:
    return index(syntax);
  case ExpressionKind::Dereference:
    return dereference(expression(*syntax.left), syntax.span);
  case ExpressionKind::Call:
    return functionCall(syntax);
  case ExpressionKind::Constructor:
    return constructor(syntax);
  case ExpressionKind::Unary:
    return unary(syntax);
  case ExpressionKind::Binary:
    return binary(syntax);
  case ExpressionKind::Range:
    return error(syntax.span, "only a set can have a range of members");
  case ExpressionKind::Repetition:
    return error(syntax.span, "only an array can have a repeated component");
  }
  llvm_unreachable("every kind is handled");
}

Operand Checker::unary(const Expression &syntax) {
  if (syntax.token.kind == TokenKind::Not)
    return {types.boolean, build.unary(Op::Not, condition(*syntax.left))};
  Operand operand = expression(*syntax.left);
  const Type *type = operand.type;
  bool isMinus = syntax.token.kind == TokenKind::Minus;
  if (operand.isError())
    return operand;
  if (type->is(Kind::Set) && isMinus) {
    // GNU Modula-2's complement.
    sets::Range all{build.word(0),
                    build.word(static_cast<int64_t>(type->base->count() - 1))};
    return {type, sets::combine(build, sets::Operation::Difference,
                                sets::construct(build, type->layout, all),
                                operand.node)};
  }
  if (!type->isWhole() && !type->is(Kind::Real) && !type->is(Kind::Complex))
    return error(syntax.token.span(),
                 quoted(syntax.token) + " cannot apply to " + describe(type));
  operand.isVariable = false;
  return isMinus ? negate(operand) : operand;
}

Operand Checker::negate(const Operand &operand) {
  if (std::optional<Integer> value = operand.ordinal())
    return wholeConstant(-*value, operand.span);
  if (operand.exact)
    return realConstant(-*operand.exact, operand.span);
  const Type *type = operand.type->host();
  if (type->is(Kind::Complex))
    return {type, mapComplex(operand.node, type, [&](Node *part) {
              return build.unary(Op::Negate, part);
            })};
  if (type->isWhole() && type->low == 0)
    type = type->size() > 4 ? types.longInteger : types.integer;
  return {type,
          build.unary(Op::Negate, build.convert(operand.node, type->layout))};
}

Operand Checker::binary(const Expression &syntax) {
  const Token &sign = syntax.token;
  if (sign.kind == TokenKind::Is)
    return typeTest(syntax);
  if (sign.kind == TokenKind::And || sign.kind == TokenKind::Or) {
    Node *left = condition(*syntax.left), *right = condition(*syntax.right);
    return {types.boolean, sign.kind == TokenKind::And
                               ? build.andThen(left, right)
                               : build.orElse(left, right)};
  }
  Operand left = expression(*syntax.left), right = expression(*syntax.right);
  if (left.isError() || right.isError())
    return errorOperand();
  build.loc = sign.span().begin;
  if (sign.kind == TokenKind::In)
    return membership(sign, asCharacter(left), right);
  if (operationOf(sign.kind) >= Op::Equal)
    return comparison(sign, asCharacter(left), asCharacter(right));
  return arithmetic(sign, left, right);
}

Operand Checker::wrongOperands(const Token &sign, const Operand &left,
                               const Operand &right) {
  return error(sign.span(), quoted(sign) + " cannot combine " +
                                describe(left.type) + " and " +
                                describe(right.type));
}

Operand Checker::membership(const Token &sign, const Operand &member,
                            const Operand &set) {
  if (!set.type->is(Kind::Set) || !isOrdinalOf(member, set.type->base))
    return wrongOperands(sign, member, set);
  return {types.boolean,
          sets::contains(build, set.node, bitOf(set.type, member.node))};
}

/// The type in which an operator sees both operands; null if there is none.
const Type *Checker::commonType(const Operand &left, const Operand &right) {
  const Type *first = left.type->host(), *second = right.type->host();
  if (first->kind == second->kind &&
      (first->isWhole() || first->is(Kind::Real) || first->is(Kind::Complex)))
    return commonNumberType(left, right);
  if (same(first, second))
    return first;
  if (first->is(Kind::Storage) || second->is(Kind::Storage)) {
    const Type *storage = first->is(Kind::Storage) ? first : second;
    return tryCoerce(storage == first ? right : left, storage) ? storage
                                                               : nullptr;
  }
  if (first->isOrdinal() && second->isOrdinal())
    return nullptr;
  if (!first->isOrdinal() && first->layout && tryCoerce(right, first))
    return first;
  if (!second->isOrdinal() && second->layout && tryCoerce(left, second))
    return second;
  return nullptr;
}

/// Beyond what the language asks for, types mix wherever no value is lost.
const Type *Checker::commonNumberType(const Operand &left,
                                      const Operand &right) {
  const Type *first = left.type->host(), *second = right.type->host();
  if (first == second && !left.ordinal() && !right.ordinal())
    return first;
  if (!first->isWhole()) {
    if (first->isFlexible != second->isFlexible)
      return first->isFlexible ? second : first;
    return first->size() >= second->size() ? first : second;
  }
  if (left.ordinal() || right.ordinal()) {
    const Operand &fixed = left.ordinal() ? left : right;
    const Type *other = left.ordinal() ? second : first;
    Integer value = fixed.ordinal().value_or(0);
    const Type *named = fixed.type->host();
    if (!named->isFlexible &&
        (other->isFlexible || named->size() > other->size()))
      return named;
    if (other->holds(value))
      return other;
    return value > INT64_MAX ? types.longCardinal : types.flexibleInteger;
  }
  if (first->isFlexible && second->isFlexible)
    return types.flexibleInteger;
  if (first->isFlexible || second->isFlexible)
    return first->isFlexible ? second : first;
  if (first->covers(second))
    return first;
  if (second->covers(first))
    return second;
  // A subrange such as [0..9] has CARDINAL as its host, and so goes with both.
  if (first->covers(right.type) && second->covers(left.type))
    return first->low < 0 ? first : second;
  if (first->covers(right.type))
    return first;
  return second->covers(left.type) ? second : nullptr;
}

/// A whole number changes to its partner's type without a check.
Node *Checker::operandAs(const Operand &operand, const Type *type) {
  return type->isWhole() ? build.convert(operand.node, type->layout)
                         : coerce(operand, type);
}

static sets::Operation setOperationOf(Op op) {
  switch (op) {
  case Op::Add:
    return sets::Operation::Union;
  case Op::Subtract:
    return sets::Operation::Difference;
  case Op::Multiply:
    return sets::Operation::Intersection;
  default:
    return sets::Operation::Symmetric;
  }
}

static llvm::APFloat foldReal(Op op, const llvm::APFloat &left,
                              const llvm::APFloat &right) {
  switch (op) {
  case Op::Add:
    return left + right;
  case Op::Subtract:
    return left - right;
  case Op::Multiply:
    return left * right;
  default:
    return left / right;
  }
}

Operand Checker::arithmetic(const Token &sign, const Operand &left,
                            const Operand &right) {
  Op op = operationOf(sign.kind);
  std::optional<llvm::StringRef> head = textOf(left), tail = textOf(right);
  if (head && tail && op == Op::Add) {
    if (head->size() + tail->size() > limits::stringSize)
      return error(sign.span(), "the string is longer than 16 MiB");
    return stringConstant(strings.save(*head + *tail), {});
  }
  if (left.type->is(Kind::Address) || right.type->is(Kind::Address))
    return addressArithmetic(sign, left, right);

  const Type *type = commonType(left, right);
  bool needsWhole = isFloored(sign.kind) || sign.kind == TokenKind::Rem;
  if (!type || !(type->isWhole() ||
                 (!needsWhole && (type->is(Kind::Real) || type->is(Kind::Set) ||
                                  type->is(Kind::Complex)))))
    return wrongOperands(sign, left, right);
  std::optional<Integer> first = left.ordinal(), second = right.ordinal();
  if (second == 0 && (op == Op::Divide || op == Op::Remainder) &&
      (first || !activation))
    return error(right.span, "division by zero");
  if (first && second)
    return foldWhole(sign, *first, *second);
  if (left.exact && right.exact && !(op == Op::Divide && right.exact->isZero()))
    return realConstant(foldReal(op, *left.exact, *right.exact), sign.span());

  if (type == types.realLiteral)
    type = types.real;
  // The difference of two ORDs may be negative.
  if (type == types.flexibleCardinal && op == Op::Subtract)
    type = types.flexibleInteger;
  Node *a = operandAs(left, type), *b = operandAs(right, type);
  if (type->is(Kind::Set))
    return {type, sets::combine(build, setOperationOf(op), a, b)};
  if (type->is(Kind::Complex))
    return {type, complexArithmetic(op, type, a, b)};
  if (isFloored(sign.kind) && type->low < 0)
    return {type, flooredDivision(op == Op::Divide, a, b)};
  return {type, build.binary(op, a, b)};
}

Operand Checker::foldWhole(const Token &sign, Integer left, Integer right) {
  Op op = operationOf(sign.kind);
  Integer result = 0;
  if (op == Op::Add || op == Op::Subtract) {
    result = op == Op::Add ? left + right : left - right;
  } else if (op == Op::Multiply) {
    if (__builtin_mul_overflow(left, right, &result))
      result = types.wholeLiteral->high + 1;
  } else {
    Integer remainder = left % right;
    if (isFloored(sign.kind) && remainder < 0)
      remainder += right < 0 ? -right : right;
    result = op == Op::Remainder ? remainder : (left - remainder) / right;
  }
  return wholeConstant(result, sign.span());
}

/// MOD is never negative, and DIV is what goes with it.
Node *Checker::flooredDivision(bool wantsQuotient, Node *left, Node *right) {
  const tree::Type *type = left->type;
  std::optional<Integer> divisor = tree::constantInteger(right);
  if (divisor && *divisor > 0 &&
      llvm::isPowerOf2_64(static_cast<uint64_t>(*divisor))) {
    if (!wantsQuotient)
      return build.binary(Op::And, left, build.integer(type, *divisor - 1));
    return build.binary(
        Op::ShiftRight, left,
        build.integer(type, llvm::Log2_64(static_cast<uint64_t>(*divisor))));
  }
  NodeList steps;
  left = build.bind(left, steps);
  right = build.bind(right, steps);
  Node *zero = build.null(type);
  Node *remainder = build.bind(build.binary(Op::Remainder, left, right), steps);
  Node *truncated =
      wantsQuotient ? build.binary(Op::Divide, left, right) : remainder;
  Node *correction =
      wantsQuotient
          ? build.select(build.compare(Op::Less, right, zero),
                         build.integer(type, 1), build.integer(type, -1))
          : build.unary(Op::Abs, right);
  steps.push_back(
      build.binary(Op::Add, truncated,
                   build.select(build.compare(Op::Less, remainder, zero),
                                correction, zero)));
  return build.sequence(steps);
}

/// As in PIM, an address is a number too.
Operand Checker::addressArithmetic(const Token &sign, const Operand &left,
                                   const Operand &right) {
  for (const Operand *operand : {&left, &right})
    if (!operand->type->isPointer() && !operand->type->isWhole())
      return wrongOperands(sign, left, right);
  Op op = operationOf(sign.kind);
  if (right.type->isWhole() && (op == Op::Add || op == Op::Subtract)) {
    Node *bytes = toWord(right.node);
    return {types.address,
            build.offset(left.node, op == Op::Add
                                        ? bytes
                                        : build.unary(Op::Negate, bytes))};
  }
  const tree::Type *word = program.wordType(/*isSigned=*/false);
  Node *number = build.binary(op, build.convert(left.node, word),
                              build.convert(right.node, word));
  return {types.address, build.convert(number, program.pointerType())};
}

/// Compares two integers of any types by their values.
Node *Checker::compareWholes(Op op, Node *left, Node *right) {
  auto compareAs = [&](const Type *wide) {
    return build.compare(op, build.convert(left, wide->layout),
                         build.convert(right, wide->layout));
  };
  tree::Bounds first = tree::boundsOf(left), second = tree::boundsOf(right);
  if (std::max(first.high, second.high) <= INT64_MAX)
    return compareAs(types.longInteger);
  if (std::min(first.low, second.low) >= 0)
    return compareAs(types.longCardinal);

  // No type holds both, but a negative number is below any unsigned one.
  NodeList steps;
  left = build.bind(left, steps);
  right = build.bind(right, steps);
  Node *withSign = first.low < 0 ? left : right;
  Node *isNegative =
      build.compare(Op::Less, withSign, build.null(withSign->type));
  Node *ifNegative =
      build.compare(op, build.word(first.low < 0 ? -1 : 1), build.word(0));
  return after(steps, build.select(isNegative, ifNegative,
                                   compareAs(types.longCardinal)));
}

Operand Checker::comparison(const Token &sign, const Operand &left,
                            const Operand &right) {
  Op op = operationOf(sign.kind);
  bool isEquality = op == Op::Equal || op == Op::NotEqual;
  auto equalIf = [&](Node *isEqual) -> Operand {
    return {types.boolean,
            op == Op::Equal ? isEqual : build.unary(Op::Not, isEqual)};
  };
  auto ordered = [&](auto first, auto second) -> Operand {
    return {types.boolean,
            build.compare(op, build.word((first > second) - (first < second)),
                          build.word(0))};
  };
  std::optional<llvm::StringRef> first = textOf(left), second = textOf(right);
  if (first && second)
    return ordered(*first, *second);
  const Type *type = commonType(left, right);
  // Whole numbers are compared by value, whatever their signs.
  if (left.type->isWhole() && right.type->isWhole() && !left.ordinal() &&
      !right.ordinal() && left.type->host() != right.type->host() &&
      types.longInteger->covers(left.type) &&
      types.longInteger->covers(right.type))
    type = types.longInteger;
  if (!type)
    return wrongOperands(sign, left, right);
  if (left.ordinal() && right.ordinal())
    return ordered(left.ordinal(), right.ordinal());
  auto suitsType = [&](const Operand &whole) {
    return tree::boundsOf(type->layout).contains(tree::boundsOf(whole.node));
  };
  if (left.type->isWhole() && right.type->isWhole() &&
      !(suitsType(left) && suitsType(right)))
    return {types.boolean, compareWholes(op, left.node, right.node)};

  if (type->is(Kind::Set) && op != Op::Less && op != Op::Greater) {
    Node *a = coerce(left, type), *b = coerce(right, type);
    if (isEquality)
      return equalIf(sets::equal(build, a, b));
    return {types.boolean, op == Op::LessEqual ? sets::isSubset(build, a, b)
                                               : sets::isSubset(build, b, a)};
  }
  if (type->is(Kind::Complex) && isEquality)
    return equalIf(complexEqual(coerce(left, type), coerce(right, type)));
  bool hasOrder = type->isOrdinal() || type->is(Kind::Real) ||
                  type->is(Kind::Storage) || left.type->is(Kind::Address) ||
                  right.type->is(Kind::Address);
  if (type->isAggregate() || (!isEquality && !hasOrder))
    return wrongOperands(sign, left, right);
  return {types.boolean, build.compare(op, numberOf(operandAs(left, type)),
                                       numberOf(operandAs(right, type)))};
}

} // namespace clsc::modula2
