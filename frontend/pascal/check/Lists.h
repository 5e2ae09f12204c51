// What `[...]` becomes, a set or an array, and the operators on those.

#ifndef CLSC_FRONTEND_PASCAL_CHECK_LISTS_H
#define CLSC_FRONTEND_PASCAL_CHECK_LISTS_H

#include "frontend/pascal/check/Conversions.h"

namespace clsc::pascal {

/// Whether any item is written `low..high`.
bool hasRanges(const Operand &list);
Match matchList(Context &context, const Operand &list, Type *type);
/// To a set, a static or dynamic array, or an open array.
Operand convertList(Context &context, const Operand &list, Type *type);
/// With no `type`, of the smallest that holds the items.
Operand listToSet(Context &context, const Operand &list, Type *type = nullptr);

bool areCompatibleSets(Type *left, Type *right);
Operand convertSet(Context &context, const Operand &set, Type *type);
/// The bit that stands for an ordinal in a set of type `set`.
Node *setBit(Context &context, Node *member, Type *set);
/// None if `op` does not apply to sets.
std::optional<Operand> applyToSets(Context &context, Tok op,
                                   const Operand &left, const Operand &right,
                                   Span where);
/// `member in set`, where `set` may still be a list.
Operand testMembership(Context &context, const Operand &member,
                       const Operand &set, Span where);

Match matchOpenArray(Context &context, const Operand &operand, Type *type);
/// An open array over an array, a list or a single element. Its `high` is
/// valid once its `node` has been evaluated.
Operand toOpenArray(Context &context, const Operand &operand, Type *type);
/// The address and the last index of an array of these scalars, valid after
/// `steps`. Variables are read last, since a call in a later item may change
/// them.
NodeList passAsOpenArray(Context &context, tree::Nodes items, NodeList &steps);
/// A new dynamic array with the elements of all the parts.
Operand joinArrays(Context &context, Operands parts, Type *type, Span where);
/// A new dynamic array with the elements of a static or open one.
Operand copyToDynamicArray(Context &context, const Operand &array, Type *type);

} // namespace clsc::pascal

#endif
