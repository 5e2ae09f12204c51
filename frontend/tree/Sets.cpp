// Sets as bit vectors. Work on a whole large set is done by small routines that
// are generated once for each size, so that a use is only a call.

#include "frontend/tree/Sets.h"

#include "frontend/tree/Facts.h"

#include "llvm/ADT/STLExtras.h"

using llvm::APInt;

namespace clsc::tree::sets {

static unsigned capacity(const Type *type) { return 8 * type->size; }

static const Type *byteType(Builder &build) {
  return build.program.intType(1, false);
}

const Type *type(Program &program, uint64_t size) {
  if (size <= 8 && llvm::isPowerOf2_64(size))
    return program.intType(size, false);
  return program.arrayType(program.intType(1, false), size);
}

Node *constant(Builder &build, const Type *type, const APInt &members) {
  APInt held = members.zextOrTrunc(capacity(type));
  if (type->isInt())
    return build.integer(type, held.getZExtValue());
  Data data;
  for (unsigned bit = 0; bit < held.getActiveBits(); bit += 8)
    data.bytes += static_cast<char>(held.extractBitsAsZExtValue(8, bit));
  return build.constant(type, std::move(data));
}

std::optional<APInt> constantValue(const Node *set) {
  Data data;
  if (!data.store(0, set) || !data.addresses.empty())
    return std::nullopt;
  APInt members(capacity(set->type), 0);
  for (auto [index, byte] : llvm::enumerate(data.bytes))
    members.insertBits(static_cast<uint8_t>(byte), 8 * index, 8);
  return members;
}

// Generated routines.

using Body = llvm::function_ref<Node *(Builder &, Nodes parameters)>;

static Node *callHelper(Builder &caller, const llvm::Twine &name,
                        const Type *result, Nodes arguments, Body body) {
  Program &program = caller.program;
  std::string key = name.str();
  Routine *routine = program.helpers.lookup(key);
  if (!routine) {
    Signature signature;
    signature.result = result;
    for (const Node *argument : arguments)
      signature.parameters.push_back(argument->type);
    routine = program.helpers[key] = program.addRoutine(key, signature, {});
    routine->neverRaises = routine->wantsInlining = true;

    Builder build(program);
    build.routine = routine;
    NodeList parameters;
    for (Variable *parameter : routine->parameters)
      parameters.push_back(build.variable(parameter));
    routine->body = body(build, parameters);
  }
  return caller.call(routine, arguments);
}

/// Runs `step` on the corresponding pieces of the sets at `addresses`.
static Node *forEachPiece(Builder &build, uint64_t size, Nodes addresses,
                          Body step) {
  NodeList loops;
  auto loop = [&](uint64_t pieceSize, uint64_t begin, uint64_t end) {
    const Type *piece = build.program.intType(pieceSize, false);
    Node *index = build.temporary(build.program.wordType());
    NodeList pieces;
    for (Node *address : addresses) {
      Node *first = build.part(build.deref(address, piece), 0, piece, true);
      pieces.push_back(build.element(first, index, piece));
    }
    loops.push_back(build.countedLoop(
        index, build.word(static_cast<int64_t>(begin)),
        build.word(static_cast<int64_t>(end) - 1), 1, step(build, pieces)));
  };
  loop(8, 0, size / 8);
  loop(1, size / 8 * 8, size);
  return build.block(loops);
}

/// The addresses of two large sets, as they are when each is evaluated.
static NodeList operandAddresses(Builder &build, Node *left, Node *right) {
  if (hasEffects(right) && !constantContents(left)) {
    Node *copy = build.temporary(left->type);
    left = build.sequence({build.assign(copy, left), copy});
  }
  return {build.addressOf(left, true), build.addressOf(right, true)};
}

// Whole sets.

static llvm::StringRef nameOf(Operation operation) {
  static constexpr llvm::StringLiteral names[] = {"union", "difference",
                                                  "intersection", "symmetric"};
  return names[static_cast<unsigned>(operation)];
}

static Node *combineBits(Builder &build, Operation operation, Node *left,
                         Node *right) {
  if (operation == Operation::Union)
    return build.binary(Op::Or, left, right);
  if (operation == Operation::Symmetric)
    return build.binary(Op::Xor, left, right);
  if (operation == Operation::Difference)
    right = build.unary(Op::Not, right);
  return build.binary(Op::And, left, right);
}

static std::optional<APInt>
combineConstants(Operation operation, const Node *left, const Node *right) {
  std::optional<APInt> first = constantValue(left);
  std::optional<APInt> second = constantValue(right);
  if (!first || !second)
    return std::nullopt;
  if (operation == Operation::Union)
    return *first | *second;
  if (operation == Operation::Symmetric)
    return *first ^ *second;
  return *first & (operation == Operation::Difference ? ~*second : *second);
}

Node *combine(Builder &build, Operation operation, Node *left, Node *right) {
  const Type *type = left->type;
  if (type->isInt())
    return combineBits(build, operation, left, right);
  if (std::optional<APInt> members = combineConstants(operation, left, right))
    return constant(build, type, *members);

  auto step = [&](Builder &inner, Nodes pieces) {
    return inner.assign(pieces[2],
                        combineBits(inner, operation, pieces[0], pieces[1]));
  };
  auto body = [&](Builder &inner, Nodes sets) {
    return forEachPiece(inner, type->size, sets, step);
  };
  Node *result = build.temporary(type);
  NodeList arguments = operandAddresses(build, left, right);
  arguments.push_back(build.addressOf(result));
  return build.sequence(
      {callHelper(build,
                  "set" + llvm::Twine(type->size) + "." + nameOf(operation),
                  nullptr, arguments, body),
       result});
}

/// Whether combining two sets gives the empty set.
static Node *leavesNothing(Builder &build, Operation operation, Node *left,
                           Node *right) {
  const Type *type = left->type;
  if (type->isInt())
    return build.compare(Op::Equal, combineBits(build, operation, left, right),
                         build.null(type));
  if (std::optional<APInt> members = combineConstants(operation, left, right))
    return build.boolean(members->isZero());

  auto body = [&](Builder &inner, Nodes sets) {
    Node *seen = inner.temporary(inner.program.intType(8, false));
    auto step = [&](Builder &, Nodes pieces) {
      Node *bits = combineBits(inner, operation, pieces[0], pieces[1]);
      return inner.assign(seen, inner.binary(Op::Or, seen, bits));
    };
    return inner.block(
        {inner.zero(seen), forEachPiece(inner, type->size, sets, step),
         inner.assign(inner.variable(inner.routine->result),
                      inner.compare(Op::Equal, seen, inner.null(seen->type)))});
  };
  return callHelper(
      build, "set" + llvm::Twine(type->size) + ".empty_" + nameOf(operation),
      build.program.boolType(), operandAddresses(build, left, right), body);
}

Node *equal(Builder &build, Node *left, Node *right) {
  if (left->type->isInt())
    return build.compare(Op::Equal, left, right);
  return leavesNothing(build, Operation::Symmetric, left, right);
}

Node *isSubset(Builder &build, Node *part, Node *whole) {
  return leavesNothing(build, Operation::Difference, part, whole);
}

Node *resize(Builder &build, Node *set, const Type *type, int64_t shift) {
  const Type *from = set->type;
  if (shift == 0 && from->size == type->size)
    return build.bitcast(set, type);
  // Bytes [begin, end) of the operand are kept.
  int64_t begin = std::max<int64_t>(shift, 0);
  int64_t end = std::min(static_cast<int64_t>(from->size),
                         shift + static_cast<int64_t>(type->size));
  if (begin >= end)
    return build.sequence({set, build.null(type)});

  if (std::optional<APInt> members = constantValue(set)) {
    APInt moved(capacity(type), 0);
    moved.insertBits(members->extractBits(8 * (end - begin), 8 * begin),
                     8 * (begin - shift));
    return constant(build, type, moved);
  }
  if (from->isInt() && type->isInt()) {
    Node *kept = build.binary(Op::ShiftRight, set, build.word(8 * begin));
    return build.binary(Op::ShiftLeft, build.convert(kept, type),
                        build.word(8 * (begin - shift)));
  }
  const Type *piece = sets::type(build.program, end - begin);
  Node *kept = build.part(set, begin, piece, true);
  if (piece == type)
    return kept;
  Node *result = build.temporary(type);
  return build.sequence(
      {build.zero(result),
       build.assign(build.part(result, begin - shift, piece, true), kept),
       result});
}

// Members.

static Node *canHold(Builder &build, const Type *type, Node *member) {
  return build.inRange(member, 0, capacity(type) - 1);
}

/// The integer within `set` that has the bit for `member`.
static Node *pieceWith(Builder &build, Node *set, Node *member) {
  if (set->type->isInt())
    return set;
  Node *bit = build.convert(member, build.program.wordType(false));
  return build.element(set, build.binary(Op::ShiftRight, bit, build.word(3)),
                       byteType(build));
}

/// Relies on the masking of shift counts.
static Node *bitFor(Builder &build, const Type *piece, Node *member) {
  return build.binary(Op::ShiftLeft, build.integer(piece, 1), member);
}

/// Tests by comparisons, if `members` has few runs; otherwise gives null.
static Node *inRuns(Builder &build, const APInt &members, Node *member) {
  constexpr unsigned mostRuns = 3;
  if ((members & ~members.shl(1)).popcount() > mostRuns)
    return nullptr;
  Node *found = build.boolean(false);
  for (APInt rest = members; !rest.isZero();) {
    unsigned low = rest.countr_zero();
    unsigned end = low + rest.lshr(low).countr_one();
    found = build.binary(Op::Or, found, build.inRange(member, low, end - 1));
    rest.clearLowBits(end);
  }
  return found;
}

Node *contains(Builder &build, Node *set, Node *member) {
  NodeList steps;
  member = build.bind(member, steps);
  std::optional<APInt> members = constantValue(set);
  Node *found = members ? inRuns(build, *members, member) : nullptr;
  if (!found) {
    bool isSmall = set->type->isInt();
    if (!isSmall)
      set = build.bindPlace(set, steps);
    Node *piece = pieceWith(build, set, member);
    Node *isSet = build.convert(
        build.binary(Op::And, piece, bitFor(build, piece->type, member)),
        build.program.boolType());
    Node *isHeld = canHold(build, set->type, member);
    found = isSmall ? build.binary(Op::And, isHeld, isSet)
                    : build.andThen(isHeld, isSet);
  }
  steps.push_back(found);
  return build.sequence(steps);
}

static Node *change(Builder &build, Operation operation, Node *place,
                    Node *member) {
  NodeList steps;
  place = build.bindPlace(place, steps);
  member = build.bind(member, steps);
  NodeList update;
  Node *piece = build.bindPlace(pieceWith(build, place, member), update);
  update.push_back(
      build.assign(piece, combineBits(build, operation, piece,
                                      bitFor(build, piece->type, member))));
  steps.push_back(
      build.ifThen(canHold(build, place->type, member), build.block(update)));
  return build.block(steps);
}

Node *include(Builder &build, Node *place, Node *member) {
  return change(build, Operation::Union, place, member);
}

Node *exclude(Builder &build, Node *place, Node *member) {
  return change(build, Operation::Difference, place, member);
}

// Constructors.

/// An integer as a word, held between -1 and the capacity of `set`.
static Node *clamp(Builder &build, Node *value, const Type *set) {
  NodeList steps;
  value = build.bind(value, steps);
  Node *outside =
      build.select(build.compare(Op::Less, value, build.null(value->type)),
                   build.word(-1), build.word(capacity(set)));
  steps.push_back(build.select(canHold(build, set, value),
                               build.convert(value, build.program.wordType()),
                               outside));
  return build.sequence(steps);
}

static Node *includeRange(Builder &build, Node *place, Range range) {
  const Type *type = place->type;
  auto body = [&](Builder &inner, Nodes parameters) {
    Node *member = inner.temporary(inner.program.wordType());
    return inner.countedLoop(
        member, parameters[1], parameters[2], 1,
        include(inner, inner.deref(parameters[0], type), member));
  };
  return callHelper(build, "set" + llvm::Twine(type->size) + ".include_range",
                    nullptr,
                    {build.addressOf(place), clamp(build, range.low, type),
                     clamp(build, range.high, type)},
                    body);
}

/// The set of `range` alone, for a type that is an integer.
static Node *smallRange(Builder &build, const Type *type, Range range) {
  NodeList steps;
  Node *none = build.null(type);
  Node *low = build.bind(range.low, steps);
  if (!range.high) {
    Node *one = build.convert(canHold(build, type, low), type);
    steps.push_back(build.binary(Op::ShiftLeft, one, low));
    return build.sequence(steps);
  }
  // The members from `first` up, for any integer `first`.
  auto from = [&](Node *first, Integer pattern) {
    Node *outside =
        build.select(build.compare(Op::Less, first, build.null(first->type)),
                     build.integer(type, -1), none);
    return build.select(
        canHold(build, type, first),
        build.binary(Op::ShiftLeft, build.integer(type, pattern), first),
        outside);
  };
  Node *high = build.bind(range.high, steps);
  steps.push_back(
      combineBits(build, Operation::Difference, from(low, -1), from(high, -2)));
  return build.sequence(steps);
}

Node *construct(Builder &build, const Type *type,
                llvm::ArrayRef<Range> ranges) {
  APInt known(capacity(type), 0);
  llvm::SmallVector<Range> computed;
  for (Range range : ranges) {
    std::optional<Integer> low = constantInteger(range.low);
    std::optional<Integer> high =
        range.high ? constantInteger(range.high) : low;
    if (!low || !high) {
      computed.push_back(range);
      continue;
    }
    Integer begin = std::max<Integer>(*low, 0);
    Integer end = std::min<Integer>(*high + 1, capacity(type));
    if (begin < end)
      known.setBits(static_cast<unsigned>(begin), static_cast<unsigned>(end));
  }

  Node *set = constant(build, type, known);
  if (type->isInt() || computed.empty()) {
    for (Range range : computed)
      set = build.binary(Op::Or, set, smallRange(build, type, range));
    return set;
  }
  Node *result = build.temporary(type);
  NodeList steps{build.assign(result, set)};
  for (Range range : computed)
    steps.push_back(range.high ? includeRange(build, result, range)
                               : include(build, result, range.low));
  steps.push_back(result);
  return build.sequence(steps);
}

} // namespace clsc::tree::sets
