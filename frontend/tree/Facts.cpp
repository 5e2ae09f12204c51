// What can be known of a node's value without running the program.

#include "frontend/tree/Facts.h"

#include "frontend/tree/Builder.h"

#include "llvm/ADT/STLExtras.h"

namespace clsc::tree {

/// How deep a question looks, so that asking at each link of a long chain of
/// operators takes linear time.
static constexpr unsigned searchDepth = 6;

static std::optional<StaticValue> valueWithin(const Node *node, unsigned depth);

static std::optional<StaticValue> addressWithin(const Node *place,
                                                unsigned depth) {
  auto moved = [](std::optional<StaticValue> base, Integer bytes) {
    if (base)
      base->bits += bytes;
    return base;
  };
  switch (place->op) {
  case Op::Variable:
    if (place->variable->owner || place->variable->isThreadLocal)
      return std::nullopt;
    return StaticValue{place->variable};
  case Op::Deref:
    return valueWithin(place->operands[0], depth);
  case Op::Part:
    return moved(addressWithin(place->operands[0], depth), place->number);
  case Op::ObjectField:
    return moved(valueWithin(place->operands[0], depth),
                 place->field.owner->fields[place->field.index].offset);
  default:
    return std::nullopt;
  }
}

static std::optional<Data> contentsWithin(const Node *place, unsigned depth) {
  std::optional<StaticValue> address = addressWithin(place, depth);
  if (!address || !address->symbol ||
      !std::holds_alternative<Variable *>(*address->symbol))
    return std::nullopt;
  const Variable *global = std::get<Variable *>(*address->symbol);
  const Data &all = global->initial;
  uint64_t size = place->type->size;
  if (!global->isConstant || global->define ||
      global->linkage == Linkage::External || address->bits < 0 ||
      address->bits + size >
          std::max<uint64_t>(global->type->size, all.bytes.size()))
    return std::nullopt;

  auto start = static_cast<uint64_t>(address->bits);
  Data contents;
  contents.bytes = llvm::StringRef(all.bytes).substr(start, size);
  for (Data::Address held : all.addresses) {
    // An address takes at least four bytes, and cannot be cut.
    if (held.offset + 4 <= start || held.offset >= start + size)
      continue;
    if (held.offset < start || held.offset + 4 > start + size)
      return std::nullopt;
    held.offset -= start;
    contents.addresses.push_back(held);
  }
  return contents;
}

static std::optional<StaticValue> heldValue(const Node *place, unsigned depth) {
  std::optional<Data> contents = contentsWithin(place, depth);
  if (!contents)
    return std::nullopt;
  if (!contents->addresses.empty()) {
    const Data::Address &held = contents->addresses.front();
    if (!place->type->isAddress() || held.offset != 0)
      return std::nullopt;
    return StaticValue{held.target, held.addend};
  }
  Integer bits = 0;
  for (char byte : llvm::reverse(contents->bytes))
    bits = bits << 8 | static_cast<uint8_t>(byte);
  if (place->type->kind == Type::Kind::Bool)
    return StaticValue{.bits = bits != 0};
  return StaticValue{.bits = wrap(place->type, bits)};
}

static std::optional<StaticValue> convertedValue(const Node *node,
                                                 unsigned depth) {
  const Type *from = node->operands[0]->type;
  if (!node->type->isAddress() && !from->isAddress())
    return std::nullopt;
  std::optional<StaticValue> value = valueWithin(node->operands[0], depth);
  if (!value || node->type->isFloat() || node->type->kind == Type::Kind::Bool)
    return std::nullopt;
  if (!value->symbol)
    return StaticValue{.bits = wrap(node->type, value->bits)};
  return node->type->size == from->size ? value : std::nullopt;
}

static std::optional<StaticValue> movedAddress(const Node *node,
                                               unsigned depth) {
  const Node *distance = node->operands[1];
  if (distance->op != Op::Int)
    return std::nullopt;
  std::optional<StaticValue> value = valueWithin(node->operands[0], depth);
  if (!value || !value->symbol)
    return std::nullopt;
  value->bits += node->op == Op::Add ? distance->number : -distance->number;
  return value;
}

static std::optional<StaticValue> valueWithin(const Node *node,
                                              unsigned depth) {
  if (depth-- == 0 || node->type->isAggregate() || node->type->isVoid())
    return std::nullopt;
  switch (node->op) {
  case Op::Int:
  case Op::Float:
  case Op::Nil:
    return StaticValue{.bits = node->number};
  case Op::RoutineAddress:
    return StaticValue{node->routine};
  case Op::VmtAddress:
    return StaticValue{node->klass};
  case Op::AddressOf: {
    std::optional<StaticValue> address =
        addressWithin(node->operands[0], depth);
    if (!address || address->symbol)
      return address;
    if (node->isChecked)
      return std::nullopt;
    return StaticValue{.bits = wrap(node->type, address->bits)};
  }
  case Op::Convert:
    return convertedValue(node, depth);
  case Op::Add:
  case Op::Subtract:
    return movedAddress(node, depth);
  case Op::Variable:
  case Op::Deref:
  case Op::Part:
    return heldValue(node, depth);
  default:
    return std::nullopt;
  }
}

std::optional<StaticValue> staticValue(const Node *node) {
  return valueWithin(node, 4 * searchDepth);
}

std::optional<StaticValue> staticAddress(const Node *place) {
  return addressWithin(place, 4 * searchDepth);
}

std::optional<Data> constantContents(const Node *place) {
  return contentsWithin(place, 4 * searchDepth);
}

std::optional<Integer> constantInteger(const Node *node) {
  if (node->op == Op::Int)
    return node->number;
  if (!node->type->isInt() && node->type->kind != Type::Kind::Bool)
    return std::nullopt;
  std::optional<StaticValue> value = staticValue(node);
  if (!value || value->symbol)
    return std::nullopt;
  return value->bits;
}

bool hasEffects(const Node *node) { return node->writesOrCalls; }

Bounds boundsOf(const Type *type) {
  if (type->kind == Type::Kind::Bool)
    return {0, 1};
  Integer count = Integer(1) << 8 * type->size;
  return type->isSigned ? Bounds{-count / 2, count / 2 - 1}
                        : Bounds{0, count - 1};
}

Integer wrap(const Type *type, Integer value) {
  Bounds all = boundsOf(type);
  value &= all.high - all.low;
  return value > all.high ? value - (all.high - all.low + 1) : value;
}

std::optional<Bounds> exactBounds(Op op, Bounds left, Bounds right) {
  if (op == Op::Add)
    return Bounds{left.low + right.low, left.high + right.high};
  if (op == Op::Subtract)
    return Bounds{left.low - right.high, left.high - right.low};
  // Larger factors could overflow an Integer.
  const Bounds factors{INT64_MIN, INT64_MAX};
  if (op != Op::Multiply || !factors.contains(left) || !factors.contains(right))
    return std::nullopt;
  auto [low, high] =
      std::minmax({left.low * right.low, left.low * right.high,
                   left.high * right.low, left.high * right.high});
  return Bounds{low, high};
}

static Bounds boundsWithin(const Node *node, unsigned depth) {
  if (node->op == Op::Int)
    return {node->number, node->number};
  Bounds all = boundsOf(node->type);
  if (depth == 0 || !node->type->isInt())
    return all;
  auto operand = [&](unsigned index) {
    return boundsWithin(node->operands[index], depth - 1);
  };
  auto unlessWrapped = [&](std::optional<Bounds> exact) {
    return exact && all.contains(*exact) ? *exact : all;
  };
  switch (node->op) {
  case Op::Bound:
    return boundsWithin(node->target->operands[0], depth - 1);
  case Op::Sequence:
    return operand(node->operands.size() - 1);
  case Op::Convert:
    return node->operands[0]->type->isFloat() ? all : unlessWrapped(operand(0));
  case Op::Add:
  case Op::Subtract:
  case Op::Multiply:
    return unlessWrapped(exactBounds(node->op, operand(0), operand(1)));
  case Op::And: {
    Bounds mask = operand(1);
    return mask.low >= 0 ? Bounds{0, mask.high} : all;
  }
  default:
    return all;
  }
}

Bounds boundsOf(const Node *node) { return boundsWithin(node, searchDepth); }

Variable *rootVariable(const Node *place) {
  while (place->op != Op::Variable) {
    if (place->op == Op::Part || place->op == Op::Element)
      place = place->operands.front();
    else if (place->op == Op::Sequence && !place->type->isVoid())
      place = place->operands.back();
    else
      return nullptr;
  }
  return place->variable;
}

Node *reinterpretedScalar(const Node *place) {
  auto isPlainBits = [](const Type *type) {
    return type->isInt() || type->isFloat() || type->isAddress();
  };
  if (place->op != Op::Part || place->number != 0 || place->isUnaligned)
    return nullptr;
  Node *whole = place->operands[0];
  bool isSameScalar = isPlainBits(place->type) && isPlainBits(whole->type) &&
                      place->type->size == whole->type->size;
  return isSameScalar ? whole : nullptr;
}

} // namespace clsc::tree
