// Sets as bit vectors: member N is bit N mod 8 of byte N div 8.
//
// A set of 1, 2, 4 or 8 bytes has an unsigned Int type, and any other set an
// Array of bytes. A member is any integer, already counted from the first bit.

#ifndef CLSC_FRONTEND_TREE_SETS_H
#define CLSC_FRONTEND_TREE_SETS_H

#include "frontend/tree/Builder.h"

#include "llvm/ADT/APInt.h"

/// Each operation folds constants, and evaluates each operand once.
namespace clsc::tree::sets {

const Type *type(Program &program, uint64_t size);
Node *constant(Builder &build, const Type *type, const llvm::APInt &members);
/// The members of a constant set, in `8 * size` bits.
std::optional<llvm::APInt> constantValue(const Node *set);

/// One member if `high` is null.
struct Range {
  Node *low, *high;
};
/// Members that `type` cannot hold are left out.
Node *construct(Builder &build, const Type *type, llvm::ArrayRef<Range> ranges);

enum class Operation : uint8_t { Union, Difference, Intersection, Symmetric };
/// The operands of these three have one type.
Node *combine(Builder &build, Operation operation, Node *left, Node *right);
Node *equal(Builder &build, Node *left, Node *right);
Node *isSubset(Builder &build, Node *part, Node *whole);

/// False for a member that the set cannot hold.
Node *contains(Builder &build, Node *set, Node *member);
/// Both do nothing with a member that the place cannot hold.
Node *include(Builder &build, Node *place, Node *member);
Node *exclude(Builder &build, Node *place, Node *member);
/// The set as another type, whose first byte is byte `shift` of the operand.
Node *resize(Builder &build, Node *set, const Type *type, int64_t shift = 0);

} // namespace clsc::tree::sets

#endif
