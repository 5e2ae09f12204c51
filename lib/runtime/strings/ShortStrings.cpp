// The operations on short strings, and searching in any string.

#include "lib/runtime/Bytes.h"
#include "lib/runtime/Runtime.h"

namespace clsc::runtime {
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
  const char *end = whole + length - partLength + 1;
  for (const char *at = whole + from - 1; at != end; ++at) {
    at = static_cast<const char *>(memchr(at, part[0], end - at));
    if (!at)
      return 0;
    if (partLength == 1 || (at[partLength - 1] == part[partLength - 1] &&
                            memcmp(at, part, partLength) == 0))
      return at - whole + 1;
  }
  return 0;
}

} // extern "C"
} // namespace clsc::runtime
