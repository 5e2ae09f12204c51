// Val for floats and Currency.

#include "lib/runtime/numbers/Floats.h"
#include "lib/runtime/numbers/Format.h"

#include <stdlib.h>
#include <strings.h>

namespace clsc::runtime {
namespace {

/// The value `digits` times ten to the power `exponent`.
struct Numeral {
  bool isNegative = false;
  /// Without leading zeros.
  int count = 0;
  int exponent = 0;
  /// With room to add the exponent.
  char digits[ShortString::capacity + 16];
};

class NumeralReader {
public:
  NumeralReader(const char *chars, SizeInt count)
      : begin(chars), end(chars + count), at(chars) {}

  SizeInt position() const { return at - begin + 1; }
  bool atEnd() const { return at == end; }
  bool isRest(const char *word) const {
    return end - at == static_cast<SizeInt>(strlen(word)) &&
           strncasecmp(at, word, end - at) == 0;
  }

  bool take(char character) {
    if (atEnd() || *at != character)
      return false;
    ++at;
    return true;
  }
  /// Whether it was a minus.
  bool takeSign() { return !take('+') && take('-'); }

  /// Reads to the end; false at the first wrong character.
  bool read(Numeral &numeral) {
    takeDigits(numeral);
    if (take('.'))
      numeral.exponent = -takeDigits(numeral);
    if (atEnd())
      return true;
    if ((!take('e') && !take('E')) || atEnd())
      return false;
    bool isNegative = takeSign();
    int exponent = 0;
    for (; atDigit(); ++at)
      exponent = min(exponent * 10 + (*at - '0'), 100000);
    numeral.exponent += isNegative ? -exponent : exponent;
    return atEnd();
  }

private:
  bool atDigit() const { return !atEnd() && *at >= '0' && *at <= '9'; }

  int takeDigits(Numeral &numeral) {
    const char *first = at;
    for (; atDigit(); ++at)
      if (numeral.count > 0 || *at != '0')
        numeral.digits[numeral.count++] = *at;
    return static_cast<int>(at - first);
  }

  const char *begin, *end, *at;
};

constexpr bool isWide = sizeof(Extended) > 8;
/// Integers of this many digits, and these powers of ten, are exact.
constexpr int exactDigits = isWide ? 19 : 15;
constexpr int exactPowers = isWide ? 27 : 22;

struct PowersOfTen {
  Extended values[exactPowers + 1] = {1};
  constexpr PowersOfTen() {
    for (int power = 1; power <= exactPowers; ++power)
      values[power] = values[power - 1] * 10;
  }
};
constexpr PowersOfTen powersOfTen;

Extended magnitudeOf(Numeral &numeral) {
  if (numeral.count == 0)
    return 0;
  // One operation on exact operands rounds correctly.
  if (numeral.count <= exactDigits && abs(numeral.exponent) <= exactPowers) {
    uint64_t integer = 0;
    for (int index = 0; index < numeral.count; ++index)
      integer = integer * 10 + (numeral.digits[index] - '0');
    auto value = static_cast<Extended>(integer);
    Extended power = powersOfTen.values[abs(numeral.exponent)];
    return numeral.exponent < 0 ? value / power : value * power;
  }
  // With no decimal point, the locale does not matter.
  IntegerText exponent(int64_t{numeral.exponent});
  char *out = numeral.digits + numeral.count;
  *out++ = 'e';
  memcpy(out, exponent.chars(), exponent.length());
  out[exponent.length()] = '\0';
  Extended value = isWide ? strtold(numeral.digits, nullptr)
                          : strtod(numeral.digits, nullptr);
  if (__builtin_isinf(value))
    clearStickyFlags();
  return value;
}

} // namespace

Extended clsc_val_float(const char *chars, SizeInt count, SizeInt *code) {
  *code = ShortString::capacity + 1;
  if (count > ShortString::capacity)
    return 0;
  NumeralReader reader(chars, count);
  while (reader.take(' '))
    ;
  Numeral numeral;
  numeral.isNegative = reader.takeSign();
  *code = 0;
  if (reader.isRest("inf"))
    return numeral.isNegative ? -__builtin_inf() : __builtin_inf();
  if (reader.isRest("nan"))
    return -__builtin_nan("");
  if (reader.atEnd() || !reader.read(numeral)) {
    *code = reader.position();
    return 0;
  }
  Extended magnitude = magnitudeOf(numeral);
  return numeral.isNegative ? -magnitude : magnitude;
}

int64_t clsc_val_currency(const char *chars, SizeInt count, SizeInt *code) {
  *code = ShortString::capacity + 1;
  if (count > ShortString::capacity)
    return 0;
  NumeralReader reader(chars, count);
  while (reader.take(' ') || reader.take('\t'))
    ;
  Numeral numeral;
  numeral.isNegative = reader.takeSign();
  bool isValid = !reader.atEnd() && reader.read(numeral);
  *code = reader.position();
  if (!isValid)
    return 0;

  int kept = numeral.count ? numeral.count + numeral.exponent + 4 : 0;
  if (kept > 19)
    return 0;
  auto digit = [&](int index) {
    return index >= 0 && index < numeral.count ? numeral.digits[index] - '0'
                                               : 0;
  };
  uint64_t scaled = 0;
  for (int index = 0; index < kept; ++index)
    scaled = scaled * 10 + digit(index);
  uint64_t limit = uint64_t{INT64_MAX} + numeral.isNegative;
  if (scaled > limit)
    return 0;
  scaled = min(scaled + (digit(kept) >= 5), limit);
  *code = 0;
  return static_cast<int64_t>(numeral.isNegative ? -scaled : scaled);
}

} // namespace clsc::runtime
