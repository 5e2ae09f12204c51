// Arithmetic on constants.

#include "frontend/tree/Fold.h"

#include "frontend/tree/Facts.h"

#include "llvm/ADT/APSInt.h"

using llvm::APFloat;

namespace clsc::tree::fold {

static constexpr auto nearest = APFloat::rmNearestTiesToEven;

std::optional<Integer> integers(Op op, const Type *type, Integer left,
                                Integer right, bool checked) {
  auto exactly = [&](Integer value, bool mustFit) -> std::optional<Integer> {
    if (mustFit && !boundsOf(type).contains(value))
      return std::nullopt;
    return wrap(type, value);
  };
  auto count = static_cast<unsigned>(right & (8 * type->size - 1));
  switch (op) {
  case Op::Negate:
    return exactly(-left, checked);
  case Op::Not:
    return wrap(type, ~left);
  case Op::Abs:
    return exactly(left < 0 ? -left : left, checked);
  case Op::Add:
    return exactly(left + right, checked);
  case Op::Subtract:
    return exactly(left - right, checked);
  case Op::Multiply:
    // A product that wraps an Integer is negative, and its type is unsigned.
    return exactly(fromBits(toBits(left, 128) * toBits(right, 128)), checked);
  case Op::Divide:
    return right == 0 ? std::nullopt : exactly(left / right, true);
  case Op::Remainder:
    return right == 0 ? std::nullopt : exactly(left % right, true);
  case Op::And:
    return left & right;
  case Op::Or:
    return left | right;
  case Op::Xor:
    return left ^ right;
  case Op::ShiftLeft:
    return wrap(type, left << count);
  case Op::ShiftRight:
    return left >> count;
  default:
    return std::nullopt;
  }
}

/// The correctly rounded root of a positive finite number.
static APFloat squareRoot(const APFloat &value) {
  // Scaled to an integer of about 200 bits, whose root has bits to spare.
  int half = (200 - ilogb(value)) / 2;
  APFloat wide = value;
  bool ignored = false;
  wide.convert(APFloat::IEEEquad(), nearest, &ignored);
  llvm::APSInt square(256);
  scalbn(wide, 2 * half, nearest).convertToInteger(square, nearest, &ignored);

  llvm::APInt root = square.sqrt();
  if ((root * root).ugt(square))
    --root;
  if (root * root != square)
    root.setBit(0);
  APFloat result(value.getSemantics());
  result.convertFromAPInt(root, /*IsSigned=*/false, nearest);
  return scalbn(result, -half, nearest);
}

static bool wouldFault(APFloat::opStatus status) {
  return (status & (APFloat::opInvalidOp | APFloat::opDivByZero |
                    APFloat::opOverflow)) != 0;
}

std::optional<APFloat> floats(Op op, APFloat left, const APFloat &right,
                              bool checked) {
  APFloat::opStatus status = APFloat::opOK;
  switch (op) {
  case Op::Negate:
    return -left;
  case Op::Abs:
    return abs(left);
  case Op::Sqrt:
    if (left.isNegative() && !left.isZero() && !left.isNaN())
      return std::nullopt;
    return left.isFiniteNonZero() ? squareRoot(left) : left;
  case Op::Add:
    status = left.add(right, nearest);
    break;
  case Op::Subtract:
    status = left.subtract(right, nearest);
    break;
  case Op::Multiply:
    status = left.multiply(right, nearest);
    break;
  case Op::Divide:
    status = left.divide(right, nearest);
    break;
  case Op::Remainder:
    status = left.mod(right);
    break;
  default:
    return std::nullopt;
  }
  if (checked && wouldFault(status))
    return std::nullopt;
  // The NaN that x86 makes, and so fpc's constant, has its sign set.
  if (status & APFloat::opInvalidOp)
    return APFloat::getQNaN(left.getSemantics(), /*Negative=*/true);
  return left;
}

template <typename Number>
static bool holds(Op op, const Number &left, const Number &right) {
  switch (op) {
  case Op::Equal:
    return left == right;
  case Op::NotEqual:
    return left != right;
  case Op::Less:
    return left < right;
  case Op::LessEqual:
    return left <= right;
  case Op::Greater:
    return left > right;
  default:
    return left >= right;
  }
}

bool comparison(Op op, Integer left, Integer right) {
  return holds(op, left, right);
}

bool comparison(Op op, const APFloat &left, const APFloat &right) {
  return holds(op, left, right);
}

APFloat integerToFloat(Integer value, const Type *type) {
  APFloat result(floatSemantics(type));
  result.convertFromAPInt(toBits(value, 128), /*IsSigned=*/true, nearest);
  return result;
}

std::optional<Integer> floatToInteger(const APFloat &value, const Type *type) {
  llvm::APSInt result(8 * type->size, !type->isSigned);
  bool isExact = false;
  if (wouldFault(
          value.convertToInteger(result, APFloat::rmTowardZero, &isExact)))
    return std::nullopt;
  return wrap(type, fromBits(result));
}

std::optional<APFloat> floatToFloat(APFloat value, const Type *type,
                                    bool checked) {
  bool losesDigits = false;
  APFloat::opStatus status =
      value.convert(floatSemantics(type), nearest, &losesDigits);
  if (checked && wouldFault(status))
    return std::nullopt;
  return value;
}

} // namespace clsc::tree::fold
