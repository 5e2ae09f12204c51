// Joins and compares strings.

#include "frontend/pascal/check/Calls.h"
#include "frontend/pascal/check/Lists.h"
#include "frontend/pascal/check/Strings.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

using Form = Operand::Form;

/// The string type in which two pieces of text meet.
static Type *commonString(Context &context, const Operand &left,
                          const Operand &right) {
  const BuiltinTypes &types = context.types;
  Type *a = left.type, *b = right.type;
  if (isWideText(a) || isWideText(b))
    return a->isString(StringForm::Wide) || b->isString(StringForm::Wide)
               ? types.wideString
               : types.unicodeString;
  bool isLeftTyped = a->isLongString() && !left.isLiteral,
       isRightTyped = b->isLongString() && !right.isLiteral;
  if (isLeftTyped && isRightTyped && a->codePage != b->codePage)
    return a->codePage == rawCodePage   ? b
           : b->codePage == rawCodePage ? a
                                        : types.ansiString;
  if (isLeftTyped || isRightTyped)
    return isLeftTyped ? a : b;
  auto isUnbounded = [](const Operand &operand) {
    return operand.type->isPointer() || operand.type->is(Kind::OpenArray) ||
           operand.type->size() > 256 || operand.isLiteral;
  };
  if (a->isLongString() || b->isLongString() ||
      (context.switches().longStrings &&
       (isUnbounded(left) || isUnbounded(right))))
    return types.ansiString;
  return types.shortString;
}

static Operands partsOf(const Operand &operand) {
  return operand.is(Form::Concatenation) ? Operands(operand.pending->items)
                                         : operand;
}

Operand concatenate(Context &context, const Operand &left, const Operand &right,
                    Span where) {
  std::optional<Text> head = constantText(left), tail = constantText(right);
  if (head && tail) {
    bool isWide = head->isWide || tail->isWide;
    return textConstant(context,
                        {recode(context, *head, isWide).bytes +
                             recode(context, *tail, isWide).bytes,
                         isWide},
                        where);
  }
  Pending joined;
  // Joining a long chain in pieces keeps checking it linear.
  constexpr size_t mostParts = 64;
  if (partsOf(left).size() >= mostParts)
    joined.items.push_back(resolve(context, left));
  else
    llvm::append_range(joined.items, partsOf(left));
  llvm::append_range(joined.items, partsOf(right));
  return makePending(Form::Concatenation, commonString(context, left, right),
                     std::move(joined), where);
}

static Operand joinShort(Context &context, Operands parts, Span span) {
  Type *type = context.types.shortString;
  Operand result = makePlace(type, temporary(context, type), span);
  NodeList steps;
  for (const Operand &part : parts)
    steps.push_back(copyToShortString(
        context, steps.empty() ? "clsc_short_assign" : "clsc_short_append",
        result, part));
  return after(context, steps, makeValue(type, result.node, span));
}

/// A part keeps its own code page until the runtime joins it.
static Node *readPart(Context &context, const Operand &part, Type *type) {
  if (part.type->isChar() && isWideText(part.type) == isWideText(type) &&
      !constantOrdinal(part) &&
      (isWideText(type) || type->codePage == defaultCodePage ||
       type->codePage == rawCodePage))
    return characterOnStack(context, read(context, part));
  bool keepsPage = !isWideText(type) && part.type->isString(StringForm::Ansi) &&
                   !part.isLiteral;
  return keepsPage ? read(context, part) : readAs(context, part, type);
}

/// Calls the runtime's `action` for long strings of `type`.
static Node *callFor(Context &context, Type *type, llvm::StringRef action,
                     NodeList arguments) {
  if (isWideText(type))
    return callHelper(context, ("clsc_unicode_" + action).str(), arguments);
  arguments.push_back(context.build.integer(lower(context, context.types.word),
                                            type->codePage));
  return callHelper(context, ("clsc_ansi_" + action).str(), arguments);
}

/// The arguments for an open array of `parts`, valid after `steps`.
static NodeList passParts(Context &context, Operands parts, Type *type,
                          NodeList &steps) {
  NodeList strings;
  for (const Operand &part : parts)
    strings.push_back(readPart(context, part, type));
  return passAsOpenArray(context, strings, steps);
}

Operand join(Context &context, const Operand &concatenation, Type *type) {
  Type *own = concatenation.type;
  Operands parts = concatenation.pending->items;
  Span span = concatenation.span;
  if (own->isShortString() &&
      (type->isShortString() || !context.switches().longStrings))
    return convert(context, joinShort(context, parts, span), type);
  if (own->isShortString())
    own = context.types.ansiString;
  Type *result =
      type->isLongString() && isWideText(type) == isWideText(own) ? type : own;
  // A RawByteString takes the code page that the parts turn out to share.
  NodeList steps;
  NodeList strings = passParts(
      context, parts, result->codePage == rawCodePage ? own : result, steps);
  Operand joined =
      makeOwned(result, callFor(context, result, "concat", strings), span);
  return convert(context, after(context, steps, joined), type);
}

/// Whether two nodes are sure to give the same place or value, and change
/// nothing. `twins` pairs the values that they bind.
static bool areSameNode(const Node *a, const Node *b,
                        llvm::DenseMap<const Node *, const Node *> &twins) {
  if (a == b)
    return true;
  if (a->op != b->op || a->type != b->type)
    return false;
  switch (a->op) {
  case Op::Variable:
    return a->variable == b->variable;
  case Op::Bound:
    return a->target == b->target || twins.lookup(a->target) == b->target;
  case Op::ObjectField:
    if (a->field.owner != b->field.owner || a->field.index != b->field.index)
      return false;
    break;
  case Op::Int:
  case Op::Part:
  case Op::Check:
    if (a->number != b->number)
      return false;
    break;
  case Op::Bind:
    twins[a] = b;
    break;
  case Op::Nil:
  case Op::Deref:
  case Op::Element:
  case Op::AddressOf:
  case Op::Elements:
  case Op::Sequence:
  case Op::If:
    break;
  default:
    // The conversions, arithmetic and comparisons.
    if (a->op < Op::Convert || a->op > Op::GreaterEqual)
      return false;
  }
  return llvm::equal(a->operands, b->operands, [&](Node *left, Node *right) {
    return left == right || (left && right && areSameNode(left, right, twins));
  });
}

Node *appendInPlace(Context &context, const Operand &target,
                    const Operand &value) {
  tree::Builder &build = context.build;
  Type *type = target.type;
  if (!value.is(Form::Concatenation) || !type->isString() ||
      isWideText(type) != isWideText(value.type) || target.writablePlace)
    return nullptr;
  Operands parts = value.pending->items;
  llvm::DenseMap<const Node *, const Node *> twins;
  if (parts[0].type != type || tree::hasEffects(target.node) ||
      !areSameNode(target.node, parts[0].node, twins))
    return nullptr;
  parts = parts.drop_front();
  if (type->isShortString())
    return copyToShortString(
        context, "clsc_short_append", target,
        parts.size() == 1 ? parts[0] : joinShort(context, parts, value.span));
  NodeList steps;
  NodeList tail;
  llvm::StringRef action = "append";
  if (parts.size() > 1) {
    action = "append_all";
    tail = passParts(context, parts, type, steps);
  } else if (parts[0].type->isChar()) {
    action = "append_char";
    Type *character =
        isWideText(type) ? context.types.wideChar : context.types.ansiChar;
    tail = {build.bind(readAs(context, parts[0], character), steps)};
  } else {
    tail = {build.bind(readPart(context, parts[0], type), steps)};
  }
  tail.insert(tail.begin(), build.addressOf(target.node, true));
  steps.push_back(callFor(context, type, action, tail));
  return build.block(steps);
}

Operand compareText(Context &context, Op op, const Operand &leftOperand,
                    const Operand &rightOperand, Span where) {
  tree::Builder &build = context.build;
  Operand left = resolve(context, leftOperand),
          right = resolve(context, rightOperand);
  auto sign = [&](Node *difference) {
    return booleanValue(context, build.compare(op, difference, build.word(0)),
                        where);
  };
  std::optional<Text> a = constantText(left), b = constantText(right);
  if (a && b && !a->isWide && !b->isWide)
    return sign(build.word(a->bytes.compare(b->bytes)));
  bool isEquality = op == Op::Equal || op == Op::NotEqual;
  const Operand &other = a ? right : left;
  if (isEquality && other.type->isString() && (a ? a : b) &&
      (a ? a : b)->bytes.empty())
    return sign(lengthOf(context, read(context, other), other.type));

  Type *type = commonString(context, left, right);
  if ((left.type->isShortString() && b && b->length() <= 255 && !b->isWide) ||
      (right.type->isShortString() && a && a->length() <= 255 && !a->isWide))
    type = context.types.shortString;
  auto fromEquality = [&](Node *equal) {
    return booleanValue(
        context,
        build.compare(op == Op::Equal ? Op::NotEqual : Op::Equal, equal,
                      build.null(equal->type)),
        where);
  };
  if (type->isShortString() && isEquality)
    return fromEquality(read(context, callSystem(context, "clsc_short_equal",
                                                 {left, right}, where)));
  if (type->isShortString())
    return sign(read(context, callSystem(context, "clsc_short_compare",
                                         {left, right}, where)));
  NodeList steps;
  Node *first = readPart(context, left, type),
       *second = readPart(context, right, type);
  if (!tree::hasEffects(first) && tree::hasEffects(second))
    second = build.bind(second, steps);
  if (!isEquality)
    return after(context, steps,
                 sign(callHelper(context,
                                 isWideText(type) ? "clsc_unicode_compare"
                                                  : "clsc_ansi_compare",
                                 {first, second})));
  Node *equal = callHelper(
      context, isWideText(type) ? "clsc_unicode_equal" : "clsc_ansi_equal",
      {first, second});
  return after(context, steps, fromEquality(equal));
}

} // namespace clsc::pascal
