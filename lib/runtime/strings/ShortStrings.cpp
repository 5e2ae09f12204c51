// The operations on short strings, and searching in any string.

#include "lib/runtime/Bytes.h"
#include "lib/runtime/Runtime.h"

namespace clsc::runtime {
namespace {

using Lanes [[gnu::vector_size(16)]] = char;

Lanes lanesAt(const char *chars) {
  Lanes lanes;
  memcpy(&lanes, chars, sizeof lanes);
  return lanes;
}

/// Where `part` first starts from `at` up to `end`, or null. Only a place with
/// the right first and last character is compared, and 16 are tried at once.
const char *findPart(const char *part, SizeInt length, const char *at,
                     const char *end) {
  char first = part[0], last = part[length - 1];
  auto matches = [&](const char *start) {
    return compareBytes(start + 1, part + 1, length - 2) == 0;
  };
  for (; end - at >= static_cast<SizeInt>(sizeof(Lanes)); at += sizeof(Lanes)) {
    auto hits = (lanesAt(at) == first) & (lanesAt(at + length - 1) == last);
    auto bits = __builtin_bit_cast(
        uint16_t, __builtin_convertvector(
                      hits, bool __attribute__((ext_vector_type(16)))));
    for (; bits; bits &= bits - 1)
      if (matches(at + __builtin_ctz(bits)))
        return at + __builtin_ctz(bits);
  }
  for (; at != end; ++at)
    if (at[0] == first && at[length - 1] == last && matches(at))
      return at;
  return nullptr;
}

} // namespace

extern "C" {

void clsc_short_copy(const ShortString *string, SizeInt index, SizeInt count,
                     ShortString *result) {
  SizeInt start = min<SizeInt>(max<SizeInt>(index, 1) - 1, string->length);
  count = max<SizeInt>(min(count, string->length - start), 0);
  copyBytes(result->chars, string->chars + start, count);
  result->length = count;
}

void clsc_short_insert(const ShortString *source, ShortString *string,
                       SizeInt capacity, SizeInt index) {
  SizeInt length = min<SizeInt>(string->length, capacity);
  SizeInt start = min(max<SizeInt>(index, 1) - 1, length);
  SizeInt count = min<SizeInt>(source->length, capacity - start);
  SizeInt after = min(length - start, capacity - start - count);
  // The first move leaves the `count` characters alone that the second reads,
  // even if the two strings are one.
  memmove(string->chars + start + count, string->chars + start, after);
  memmove(string->chars + start, source->chars, count);
  string->length = start + count + after;
}

void clsc_short_delete(ShortString *string, SizeInt index, SizeInt count) {
  if (index <= 0 || index > string->length || count <= 0)
    return;
  SizeInt start = index - 1;
  count = min(count, string->length - start);
  memmove(string->chars + start, string->chars + start + count,
          string->length - start - count);
  string->length -= count;
}

/// Pascal's Pos, from position `from` on.
SizeInt clsc_find_chars(const char *part, SizeInt partLength, const char *whole,
                        SizeInt length, SizeInt from) {
  if (partLength <= 0 || from <= 0 || from > length - partLength + 1)
    return 0;
  const char *start = whole + from - 1, *end = whole + length - partLength + 1;
  const void *found = partLength == 1 ? memchr(start, *part, end - start)
                                      : findPart(part, partLength, start, end);
  return found ? static_cast<const char *>(found) - whole + 1 : 0;
}

} // extern "C"
} // namespace clsc::runtime
