// Str for floats and Currency, with Free Pascal's digits and layout.

#include "lib/runtime/numbers/Decimal.h"
#include "lib/runtime/numbers/Floats.h"
#include "lib/runtime/numbers/Format.h"

namespace clsc::runtime {
namespace {

struct Notation {
  int digits, exponentDigits;
  /// The sign, the point, the letter E and the exponent.
  int overhead() const { return exponentDigits + 4; }
};

Notation notationOf(FloatKind kind) {
  if (kind == FloatKind::Single)
    return {10, 2};
  if (kind == FloatKind::Comp)
    return {19, 4};
  bool isWide = kind == FloatKind::Extended && sizeof(Extended) > 8;
  return isWide ? Notation{21, 4} : Notation{17, 3};
}

/// Whether the dropped digits are like 49999x, which stands for a half that
/// binary could not hold: 2.675 prints as 2.68.
bool isNearlyHalf(const Decimal &number, int kept) {
  int lastSure = number.count - 2;
  if (number.digit(kept) != '4' || lastSure <= kept + 1)
    return false;
  for (int index = kept + 1; index < lastSure; ++index)
    if (number.digits[index] != '9')
      return false;
  return number.digits[lastSure] >= '8';
}

Decimal rounded(Decimal number, int kept, bool isExact) {
  number.cut(kept, number.digit(kept) >= '5' ||
                       (!isExact && isNearlyHalf(number, kept)));
  return number;
}

/// Sets the length, pads on the left, and gives where `length` characters go.
char *reserve(ShortString &text, int length, int width) {
  text.length = min<int>(max(length, width), ShortString::capacity);
  memset(text.chars, ' ', text.length - length);
  return text.chars + text.length - length;
}

char *putDigits(char *out, const Decimal &number, int from, int to) {
  for (int index = from; index < to; ++index)
    *out++ = number.digit(index);
  return out;
}

/// False if it does not fit.
bool formatFixed(const Decimal &number, int width, int decimals,
                 ShortString &text) {
  int whole = max(number.point, 1);
  int length = number.isNegative + whole + (decimals ? decimals + 1 : 0);
  if (length > ShortString::capacity)
    return false;
  char *out = reserve(text, length, width);
  if (number.isNegative)
    *out++ = '-';
  out = putDigits(out, number, number.point - whole, number.point);
  if (decimals) {
    *out++ = '.';
    putDigits(out, number, number.point, number.point + decimals);
  }
  return true;
}

void formatScientific(const Decimal &number, Notation notation, int width,
                      ShortString &text) {
  char *out = reserve(text, notation.digits + notation.overhead(), width);
  *out++ = number.isNegative ? '-' : ' ';
  *out++ = number.digit(0);
  *out++ = '.';
  out = putDigits(out, number, 1, notation.digits);
  int exponent = number.point - 1;
  *out++ = 'E';
  *out++ = exponent < 0 ? '-' : '+';
  exponent = max(exponent, -exponent);
  for (int index = notation.exponentDigits; index-- > 0; exponent /= 10)
    out[index] = static_cast<char>('0' + exponent % 10);
}

constexpr int mostDecimals = 216;

} // namespace

void clsc_str_float(Extended value, int32_t width, int32_t decimals,
                    FloatKind kind, ShortString *result) {
  Notation notation = notationOf(kind);
  int fullWidth = notation.digits + notation.overhead();
  if (!__builtin_isfinite(value)) {
    checkStickyFlags(value);
    const char *name = __builtin_isnan(value) ? "Nan"
                       : value < 0            ? "-Inf"
                                              : "+Inf";
    int length = static_cast<int>(strlen(name));
    memcpy(reserve(*result, length, width <= noWidth ? fullWidth : width), name,
           length);
    return;
  }

  int precision = min(notation.digits, notationOf(FloatKind::Extended).digits);
  Decimal number = Decimal::of(value, precision);
  decimals = min(decimals, mostDecimals);
  if (decimals >= 0 &&
      formatFixed(rounded(number, number.point + decimals, false), width,
                  decimals, *result))
    return;
  if (width > noWidth)
    notation.digits = min(max(width - notation.overhead(), 2), notation.digits);
  formatScientific(rounded(number, notation.digits, false), notation, width,
                   *result);
}

void clsc_str_currency(int64_t scaled, int32_t width, int32_t decimals,
                       ShortString *result) {
  Decimal number;
  number.isNegative = scaled < 0;
  if (scaled != 0) {
    IntegerText text(scaled);
    number.count = static_cast<int>(text.length()) - number.isNegative;
    number.point = number.count - 4;
    memcpy(number.digits, text.chars() + number.isNegative, number.count);
  }
  Notation notation = {19, 2};
  if (width == noWidth)
    width = notation.digits + notation.overhead();
  width = min<int>(width, ShortString::capacity);
  if (decimals >= 0) {
    decimals = min(decimals, mostDecimals);
    formatFixed(rounded(number, number.point + decimals, true), width, decimals,
                *result);
    return;
  }
  notation.digits = max(width - notation.overhead(), 2);
  formatScientific(rounded(number, notation.digits, true), notation, width,
                   *result);
}

} // namespace clsc::runtime
