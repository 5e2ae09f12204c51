// Set constructors, conversions and operators.

#include "frontend/tree/Sets.h"
#include "frontend/pascal/check/Lists.h"
#include "frontend/pascal/check/Operators.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

namespace sets = tree::sets;
using Form = Operand::Form;

constexpr Integer lastSetMember = 255;

bool areCompatibleSets(Type *left, Type *right) {
  return left->element->isUntyped() || right->element->isUntyped() ||
         shareOrdinalBase(left->element, right->element);
}

Node *setBit(Context &context, Node *member, Type *set) {
  if (!set->setBase)
    return member;
  tree::Builder &build = context.build;
  const tree::Type *wide = lower(context, context.types.int64);
  return build.binary(Op::Subtract, build.convert(member, wide),
                      build.integer(wide, set->setBase));
}

Operand convertSet(Context &context, const Operand &set, Type *type) {
  int64_t shift = (int64_t{type->setBase} - set.type->setBase) / 8;
  return makeValue(type,
                   sets::resize(context.build, read(context, set),
                                lower(context, type), shift),
                   set.span);
}

/// A list's items as ordinals that fit `element`; false after an error.
static bool
resolveMembers(Context &context, const Operand &list, Type *&element,
               llvm::SmallVectorImpl<std::pair<Operand, std::optional<Operand>>>
                   &members) {
  auto check = [&](const Operand &item) {
    Operand member = resolve(context, item);
    if (member.type->isVariant() && element)
      member = convert(context, member, element);
    if (member.type->isError())
      return member;
    if (!member.type->isOrdinal())
      return context.error(item.span,
                           "a set cannot hold " + describe(member.type));
    if (!element)
      element = member.type;
    if (!shareOrdinalBase(member.type, element))
      return context.error(item.span, "expected " + describe(element) +
                                          " in this set, not " +
                                          describe(member.type));
    return member;
  };
  bool isValid = true;
  for (auto [item, bound] :
       llvm::zip(list.pending->items, list.pending->upperBounds)) {
    auto &[low, high] = members.emplace_back(check(item), std::nullopt);
    if (bound)
      high = check(*bound);
    isValid &= !low.type->isError() && !(high && high->type->isError());
  }
  return isValid;
}

/// Whether constant members repeat one that `seen` holds; adds them to it.
static bool repeats(llvm::APInt &seen, const Operand &low,
                    const Operand &high) {
  std::optional<Integer> first = constantOrdinal(low),
                         last = constantOrdinal(high);
  if (!first || !last || *first > *last)
    return false;
  auto members =
      llvm::APInt::getBitsSet(seen.getBitWidth(), static_cast<unsigned>(*first),
                              static_cast<unsigned>(*last) + 1);
  return std::exchange(seen, seen | members).intersects(members);
}

Operand listToSet(Context &context, const Operand &list, Type *type) {
  Type *element = type && !type->element->isUntyped() ? type->element : nullptr;
  llvm::SmallVector<std::pair<Operand, std::optional<Operand>>> members;
  if (!resolveMembers(context, list, element, members))
    return context.invalid(list.span);
  Integer first = lastSetMember, last = 0;
  llvm::APInt seen(lastSetMember + 1, 0);
  for (auto &[low, high] : members) {
    for (const Operand *bound : {&low, high ? &*high : &low}) {
      std::optional<Integer> constant = constantOrdinal(*bound);
      if (constant && (*constant < 0 || *constant > lastSetMember))
        return context.error(bound->span, "a set's members must lie in 0..255");
      first = std::min(
          first, constant.value_or(std::max<Integer>(bound->type->low, 0)));
      last = std::max(
          last, constant.value_or(std::min(bound->type->high, lastSetMember)));
    }
    if (repeats(seen, low, high.value_or(low)) && !context.at.unit->isLibrary)
      context.error(low.span, "this member is in the set already");
  }
  if (!type && element) {
    element = element->isInteger()   ? context.types.byte
              : element->isChar()    ? context.types.ansiChar
              : element->enumeration ? element->enumeration
                                     : element;
    type = setOf(context, element, std::min(first, last), last);
  }
  type = type ? type : context.types.emptySet;
  auto bit = [&](const Operand &member) {
    Node *value = read(context, member);
    return setBit(
        context,
        constantOrdinal(member)
            ? value
            : checkRange(context, value, member.type, type->low, type->high),
        type);
  };
  llvm::SmallVector<sets::Range> ranges;
  for (auto &[low, high] : members)
    ranges.push_back({bit(low), high ? bit(*high) : nullptr});
  return makeValue(type,
                   sets::construct(context.build, lower(context, type), ranges),
                   list.span);
}

static Type *commonSet(Context &context, Type *a, Type *b) {
  auto covers = [](Type *whole, Type *part) {
    return part->element->isUntyped() ||
           (!whole->element->isUntyped() && whole->low <= part->low &&
            part->high <= whole->high);
  };
  if (covers(a, b) || covers(b, a))
    return covers(a, b) ? a : b;
  return setOf(context, a->element, std::min(a->low, b->low),
               std::max(a->high, b->high));
}

std::optional<Operand> applyToSets(Context &context, Tok op,
                                   const Operand &leftOperand,
                                   const Operand &rightOperand, Span where) {
  tree::Builder &build = context.build;
  if (!llvm::is_contained({Tok::Plus, Tok::Minus, Tok::Star,
                           Tok::SymmetricDifference, Tok::Equal, Tok::NotEqual,
                           Tok::LessEqual, Tok::GreaterEqual},
                          op))
    return std::nullopt;
  Operand left = resolve(context, leftOperand),
          right = resolve(context, rightOperand);
  if (left.type->isError() || right.type->isError())
    return context.invalid(where);
  if (!areCompatibleSets(left.type, right.type))
    return std::nullopt;
  Type *type = commonSet(context, left.type, right.type);
  Node *a = convertSet(context, left, type).node,
       *b = convertSet(context, right, type).node;
  switch (op) {
  case Tok::Equal:
    return booleanValue(context, sets::equal(build, a, b), where);
  case Tok::NotEqual:
    return booleanValue(context, build.unary(Op::Not, sets::equal(build, a, b)),
                        where);
  case Tok::LessEqual:
    return booleanValue(context, sets::isSubset(build, a, b), where);
  case Tok::GreaterEqual:
    return booleanValue(context, sets::isSubset(build, b, a), where);
  default:
    using enum sets::Operation;
    return makeValue(type,
                     sets::combine(build,
                                   op == Tok::Plus    ? Union
                                   : op == Tok::Minus ? Difference
                                   : op == Tok::Star  ? Intersection
                                                      : Symmetric,
                                   a, b),
                     where);
  }
}

/// Tests a list item by item, which needs no set and has no limit of 255.
static Operand testItems(Context &context, const Operand &member,
                         const Operand &list, Span where) {
  tree::Builder &build = context.build;
  Type *element = member.type;
  llvm::SmallVector<std::pair<Operand, std::optional<Operand>>> members;
  if (!resolveMembers(context, list, element, members))
    return context.invalid(where);
  const tree::Type *wide = lower(context, context.types.int64);
  NodeList steps;
  Node *value = build.bind(read(context, member), steps);
  auto compare = [&](Op op, const Operand &item) {
    return build.compare(op, build.convert(value, wide),
                         build.convert(read(context, item), wide));
  };
  Node *found = build.boolean(false);
  for (auto &[low, high] : members)
    found =
        build.orElse(found, high ? build.andThen(compare(Op::GreaterEqual, low),
                                                 compare(Op::LessEqual, *high))
                                 : compare(Op::Equal, low));
  return after(context, steps, booleanValue(context, found, where));
}

Operand testMembership(Context &context, const Operand &given,
                       const Operand &operand, Span where) {
  // Turbo Pascal tests the low byte alone.
  if (context.switches().mode == Mode::Tp && given.type->isInteger() &&
      (given.type->low < 0 || given.type->high > lastSetMember))
    return testMembership(
        context, castTo(context, given, context.types.byte, given.span),
        operand, where);
  auto isSmallConstant = [](const Operand &item) {
    std::optional<Integer> constant = constantOrdinal(item);
    return constant && *constant >= 0 && *constant <= lastSetMember;
  };
  if (operand.is(Form::List) && given.type->isOrdinal() &&
      !(llvm::all_of(operand.pending->items, isSmallConstant) &&
        llvm::all_of(operand.pending->upperBounds, [&](const auto &bound) {
          return !bound || isSmallConstant(*bound);
        })))
    return testItems(context, given, operand, where);
  Operand set = resolve(context, operand);
  if (set.type->isError())
    return set;
  Type *element = set.type->element;
  Operand member =
      given.type->isVariant()
          ? convert(context, given,
                    element->isInteger() ? context.types.longInt : element)
          : given;
  if (!element->isUntyped() && !shareOrdinalBase(member.type, element))
    return member.type->isError()
               ? member
               : context.error(where, describe(set.type) + " cannot hold " +
                                          describe(member.type));
  return booleanValue(
      context,
      sets::contains(context.build, read(context, set),
                     setBit(context, read(context, member), set.type)),
      where);
}

} // namespace clsc::pascal
