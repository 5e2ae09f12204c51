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

/// An integer in decimal.
class IntegerText {
public:
  explicit IntegerText(uint64_t value);
  explicit IntegerText(int64_t value)
      : IntegerText(value < 0 ? -static_cast<uint64_t>(value)
                              : static_cast<uint64_t>(value)) {
    if (value < 0)
      buffer[--start] = '-';
  }
  const char *chars() const { return buffer + start; }
  SizeInt length() const { return capacity - start; }

private:
  static constexpr SizeInt capacity = 20;
  SizeInt start = capacity;
  char buffer[capacity];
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
