// Str and Val for integers, Booleans and enumerations.

#include "lib/runtime/numbers/Format.h"

namespace clsc::runtime {
namespace {

char upperCase(char character) {
  bool isLower = character >= 'a' && character <= 'z';
  return isLower ? static_cast<char>(character - 'a' + 'A') : character;
}

unsigned digitValue(char character) {
  if (character >= '0' && character <= '9')
    return character - '0';
  char letter = upperCase(character);
  return letter >= 'A' ? letter - 'A' + 10 : 16;
}

struct ParsedInteger {
  uint64_t magnitude = 0;
  unsigned base = 10;
  bool isNegative = false;
  SizeInt code = 0;
};

/// Takes `$`, `x` or `0x` for hexadecimal, `&` for octal and `%` for binary.
SizeInt skipBase(const char *chars, SizeInt count, SizeInt at, unsigned &base) {
  char first = at < count ? upperCase(chars[at]) : '\0';
  if (first == '0' && at + 1 < count && upperCase(chars[at + 1]) == 'X')
    first = upperCase(chars[++at]);
  base = first == '$' || first == 'X' ? 16
         : first == '&'               ? 8
         : first == '%'               ? 2
                                      : 10;
  return base == 10 ? at : at + 1;
}

[[gnu::noinline]] ParsedInteger parseAnyInteger(const char *chars,
                                                SizeInt count, bool isNarrow,
                                                bool isSigned) {
  if (count > ShortString::capacity)
    return {.code = ShortString::capacity + 1};
  ParsedInteger parsed;
  SizeInt at = 0;
  while (at < count && (chars[at] == ' ' || chars[at] == '\t'))
    ++at;
  if (at < count && (chars[at] == '-' || chars[at] == '+'))
    parsed.isNegative = chars[at++] == '-';
  at = skipBase(chars, count, at, parsed.base);
  if (at == count || chars[at] == '\0' || (parsed.isNegative && !isSigned))
    return {.code = at + 1};

  uint64_t limit = isNarrow ? UINT32_MAX : UINT64_MAX;
  if (isSigned && parsed.base == 10)
    limit = limit / 2 + parsed.isNegative;
  for (uint64_t &value = parsed.magnitude; at < count && chars[at]; ++at) {
    unsigned digit = digitValue(chars[at]);
    if (digit >= parsed.base ||
        __builtin_mul_overflow(value, parsed.base, &value) ||
        __builtin_add_overflow(value, digit, &value) || value > limit)
      return {.code = at + 1};
  }
  return parsed;
}

/// A destination of `size` bytes overflows only where a word would.
[[gnu::always_inline]] ParsedInteger
parseInteger(const char *chars, SizeInt count, SizeInt size, bool isSigned) {
  bool isNarrow = sizeof(SizeInt) == 4 && size <= 4;
  // Most are a few plain digits, which cannot overflow.
  uint64_t plain = 0;
  SizeInt digits = 0;
  for (; digits < min<SizeInt>(count, isNarrow ? 9 : 18) &&
         chars[digits] >= '0' && chars[digits] <= '9';
       ++digits)
    plain = plain * 10 + (chars[digits] - '0');
  if (digits == count && count > 0)
    return {.magnitude = plain};
  return parseAnyInteger(chars, count, isNarrow, isSigned);
}

template <typename Integer>
void format(Integer value, int32_t width, ShortString &result) {
  if (width <= 1) {
    result.length = putDecimal(result.chars, value) - result.chars;
    return;
  }
  IntegerText text(value);
  alignRight(text.chars(), text.length(), width, result);
}

} // namespace

const ShortString *findName(int32_t value, const EnumName *names,
                            SizeInt count) {
  int64_t index = int64_t{value} - names[0].value;
  if (index >= 0 && index < count && names[index].value == value)
    return names[index].name;
  for (const EnumName *entry = names; entry != names + count; ++entry)
    if (entry->value == value)
      return entry->name;
  return nullptr;
}

void clsc_str_int(int64_t value, int32_t width, ShortString *result) {
  format(value, width, *result);
}

void clsc_str_uint(uint64_t value, int32_t width, ShortString *result) {
  format(value, width, *result);
}

extern "C" void clsc_str_boolean(Boolean value, int32_t width,
                                 ShortString *result) {
  alignRight(value ? "TRUE" : "FALSE", value ? 4 : 5, width, *result);
}

extern "C" void clsc_str_enum(int32_t value, const EnumName *names,
                              SizeInt count, int32_t width,
                              ShortString *result) {
  const ShortString *name = findName(value, names, count);
  if (!name)
    clsc_fault(InvalidEnumerator, nullptr);
  result->length = 0;
  append(*result, name->chars, name->length);
  append(*result, ' ', width - name->length);
}

int64_t clsc_val_int(const char *chars, SizeInt count, SizeInt size,
                     SizeInt *code) {
  ParsedInteger parsed = parseInteger(chars, count, size, true);
  *code = parsed.code;
  if (parsed.isNegative)
    return static_cast<int64_t>(-parsed.magnitude);
  // Other bases spell the destination's bits, its sign included.
  SizeInt unusedBits = parsed.base == 10 ? 0 : 64 - 8 * size;
  return static_cast<int64_t>(parsed.magnitude << unusedBits) >> unusedBits;
}

uint64_t clsc_val_uint(const char *chars, SizeInt count, SizeInt size,
                       SizeInt *code) {
  ParsedInteger parsed = parseInteger(chars, count, size, false);
  *code = parsed.code;
  return parsed.magnitude;
}

int32_t clsc_val_enum(const char *chars, SizeInt count, const EnumName *names,
                      SizeInt nameCount, SizeInt *code) {
  SizeInt start = 0;
  while (start < count && chars[start] == ' ')
    ++start;
  SizeInt length = count - start, longestMatch = 0;
  for (const EnumName *entry = names; entry != names + nameCount; ++entry) {
    const ShortString &name = *entry->name;
    SizeInt match = 0;
    while (match < min<SizeInt>(length, name.length) &&
           upperCase(chars[start + match]) == upperCase(name.chars[match]))
      ++match;
    if (match == length && match == name.length) {
      *code = 0;
      return entry->value;
    }
    longestMatch = max(longestMatch, match);
  }
  *code = start + longestMatch + 1;
  return 0;
}

} // namespace clsc::runtime
