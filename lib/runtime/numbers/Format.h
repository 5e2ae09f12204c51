// Builds the text of numbers and names in a short string.

#ifndef CLSC_LIB_RUNTIME_NUMBERS_FORMAT_H
#define CLSC_LIB_RUNTIME_NUMBERS_FORMAT_H

#include "lib/runtime/Bytes.h"
#include "lib/runtime/Runtime.h"

namespace clsc::runtime {

/// Drops what does not fit.
inline void append(ShortString &text, const char *chars, SizeInt count) {
  count = min(count, ShortString::capacity - text.length);
  copyBytes(text.chars + text.length, chars, count);
  text.length += count;
}

inline void append(ShortString &text, char character, SizeInt count = 1) {
  count = max<SizeInt>(min(count, ShortString::capacity - text.length), 0);
  memset(text.chars + text.length, character, count);
  text.length += count;
}

inline void alignRight(const char *chars, SizeInt count, SizeInt width,
                       ShortString &text) {
  text.length = 0;
  if (width > count)
    append(text, ' ', width - count);
  append(text, chars, count);
}

/// The eight digits of a number below 10^8, one to a byte, the first lowest.
/// Each step halves all the groups at once, dividing by multiplication.
inline uint64_t spreadDigits(uint32_t value) {
  uint64_t fours = value / 10000 | uint64_t{value % 10000} << 32;
  uint64_t hundreds = fours * 10486 >> 20 & 0x7F0000007F;
  uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
  uint64_t tens = twos * 103 >> 10 & 0x000F000F000F000F;
  return tens | (twos - 10 * tens) << 8;
}

/// Stores eight bytes, and gives the end of the digits after `skipped`.
inline char *putEightDigits(char *out, uint64_t digits, unsigned skipped = 0) {
  digits = (digits | 0x3030303030303030) >> 8 * skipped;
  memcpy(out, &digits, sizeof digits);
  return out + 8 - skipped;
}

/// The room that `putDecimal` needs; it may write past the end that it gives.
constexpr SizeInt decimalRoom = 24;

inline char *putDecimal(char *out, uint64_t value) {
  constexpr uint32_t group = 100000000;
  if (value >= group)
    return putEightDigits(putDecimal(out, value / group),
                          spreadDigits(value % group));
  uint64_t digits = spreadDigits(value);
  return putEightDigits(out, digits,
                        __builtin_ctzll(digits | uint64_t{1} << 56) / 8);
}

inline char *putDecimal(char *out, int64_t value) {
  auto bits = static_cast<uint64_t>(value);
  *out = '-';
  return putDecimal(out + (value < 0), value < 0 ? -bits : bits);
}

/// An integer in decimal.
class IntegerText {
public:
  template <typename Integer>
  explicit IntegerText(Integer value)
      : count(putDecimal(buffer, value) - buffer) {}
  const char *chars() const { return buffer; }
  SizeInt length() const { return count; }

private:
  char buffer[decimalRoom];
  SizeInt count;
};

/// One entry of the table that the compiler makes for an enumeration.
struct EnumName {
  int32_t value;
  const ShortString *name;
};

/// Null if no enumerator has the value.
const ShortString *findName(int32_t value, const EnumName *names,
                            SizeInt count);

extern "C" {
void clsc_str_currency(int64_t scaled, int32_t width, int32_t decimals,
                       ShortString *result);
int64_t clsc_val_currency(const char *chars, SizeInt count, SizeInt *code);
int32_t clsc_val_enum(const char *chars, SizeInt count, const EnumName *names,
                      SizeInt nameCount, SizeInt *code);
}

} // namespace clsc::runtime

#endif
