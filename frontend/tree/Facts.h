// What can be known of a node's value without running the program.

#ifndef CLSC_FRONTEND_TREE_FACTS_H
#define CLSC_FRONTEND_TREE_FACTS_H

#include "frontend/tree/Node.h"

namespace clsc::tree {

/// The address of a symbol plus `bits`; without a symbol, just `bits`.
struct StaticValue {
  std::optional<decltype(Data::Address::target)> symbol = std::nullopt;
  Integer bits = 0;
};

/// The value of a scalar, if it is known at link time.
std::optional<StaticValue> staticValue(const Node *node);
/// The address of a place, if it is known at link time.
std::optional<StaticValue> staticAddress(const Node *place);
/// A copy of what a place holds, if it lies within a constant global.
std::optional<Data> constantContents(const Node *place);

/// The integers from `low` to `high`.
struct Bounds {
  Integer low, high;

  bool contains(Integer value) const { return low <= value && value <= high; }
  bool contains(Bounds other) const {
    return low <= other.low && other.high <= high;
  }
};

/// The values of an Int or Bool; an address counts as unsigned.
Bounds boundsOf(const Type *type);
/// Holds every value that an Int or Bool node may have.
Bounds boundsOf(const Node *node);
/// Holds the exact result of an Add, Subtract or Multiply, before it wraps.
std::optional<Bounds> exactBounds(Op op, Bounds left, Bounds right);
/// The value of `type` that has the low bits of `value`.
Integer wrap(const Type *type, Integer value);

/// The variable that `place` is a part of, if it is not behind a pointer.
Variable *rootVariable(const Node *place);
/// For a scalar place that is another scalar seen as a different type, that
/// other place; otherwise null.
Node *reinterpretedScalar(const Node *place);

} // namespace clsc::tree

#endif
