// UTF-8, which System converts without a string manager.

#include "lib/runtime/Runtime.h"

#include <string.h>

namespace clsc::runtime {
namespace {

constexpr char32_t invalid = '?';

bool isHighSurrogate(char32_t unit) { return unit >> 10 == 0x36; }
bool isLowSurrogate(char32_t unit) { return unit >> 10 == 0x37; }

struct Sequence {
  char32_t value;
  /// The bytes that it has, and those that its first one announces.
  size_t length, wanted;
};

Sequence readSequence(const uint8_t *bytes, size_t count) {
  if (bytes[0] < 0x80)
    return {bytes[0], 1, 1};
  size_t wanted = __builtin_clzg(static_cast<uint8_t>(~bytes[0]), 8);
  Sequence sequence = {bytes[0] & 0x7FU >> wanted, 1, wanted};
  while (sequence.length < min(wanted, count) &&
         bytes[sequence.length] >> 6 == 2)
    sequence.value = sequence.value << 6 | (bytes[sequence.length++] & 0x3F);
  return sequence;
}

char32_t validated(Sequence sequence) {
  char32_t value = sequence.value;
  if (sequence.length != sequence.wanted)
    return invalid;
  switch (sequence.length) {
  case 2:
    return value >= 0x80 ? value : invalid;
  case 3:
    return value >= 0x800 && value < 0xFFFE && value >> 11 != 0x1B ? value
                                                                   : invalid;
  case 4:
    return value >= 0x10000 && value <= 0x10FFFF ? value : invalid;
  default:
    return invalid;
  }
}

bool isCombiningMark(char32_t value) {
  constexpr char32_t ranges[][2] = {{0x300, 0x36F},
                                    {0x1AB0, 0x1AFF},
                                    {0x1DC0, 0x1DFF},
                                    {0x20D0, 0x20FF},
                                    {0xFE20, 0xFE2F}};
  for (auto [low, high] : ranges)
    if (value >= low && value <= high)
      return true;
  return false;
}

/// Copies ASCII in groups, while there is any, and gives the count.
template <typename To, typename From>
size_t copyAscii(To *out, const From *in, size_t limit) {
  constexpr size_t group = 8;
  size_t done = 0;
  for (; out && done + group <= limit; done += group) {
    From units[group], all = 0;
    memcpy(units, in + done, sizeof units);
    for (From unit : units)
      all |= unit;
    if (all >= 0x80)
      break;
    for (size_t index = 0; index < group; ++index)
      out[done + index] = units[index];
  }
  return done;
}

} // namespace

extern "C" {

// These two count a terminator. With a null `out`, they only count.

size_t clsc_encode_utf8(uint8_t *out, size_t capacity, const char16_t *units,
                        size_t count) {
  if (!units)
    return 0;
  size_t length = copyAscii(out, units, min(count, capacity - (capacity > 0)));
  for (size_t index = length; index < count; ++index) {
    char32_t value = units[index];
    if (value < 0x80 && out && length + 1 < capacity) {
      out[length++] = value;
      continue;
    }
    if (isHighSurrogate(value) && index + 1 < count &&
        isLowSurrogate(units[index + 1]))
      value = 0x10000 + ((value & 0x3FF) << 10 | (units[++index] & 0x3FF));
    else if (isHighSurrogate(value) || isLowSurrogate(value))
      continue;
    size_t size = 1 + (value >= 0x80) + (value >= 0x800) + (value >= 0x10000);
    if (out && length + size >= capacity)
      break;
    if (out) {
      for (size_t last = size - 1; last > 0; --last, value >>= 6)
        out[length + last] = 0x80 | (value & 0x3F);
      out[length] = size == 1 ? value : 0xFF00 >> size | value;
    }
    length += size;
  }
  if (out && capacity > 0)
    out[length] = 0;
  return length + 1;
}

size_t clsc_decode_utf8(char16_t *out, size_t capacity, const uint8_t *bytes,
                        size_t count) {
  if (!bytes)
    return 0;
  size_t length = copyAscii(out, bytes, min(count, capacity));
  for (size_t index = length; index < count;) {
    if (bytes[index] < 0x80 && out && length < capacity) {
      out[length++] = bytes[index++];
      continue;
    }
    Sequence sequence = readSequence(bytes + index, count - index);
    char32_t value = bytes[index] < 0x80 ? bytes[index] : validated(sequence);
    index += sequence.length;
    size_t size = 1 + (value > 0xFFFF);
    if (out && length + size > capacity)
      break;
    if (out && size == 2) {
      out[length] = 0xD7C0 + (value >> 10);
      out[length + 1] = 0xDC00 + (value & 0x3FF);
    } else if (out) {
      out[length] = static_cast<char16_t>(value);
    }
    length += size;
  }
  return length + 1;
}

/// The bytes of the first character: zero if more are needed to tell, and
/// negated if it is invalid.
SizeInt clsc_utf8_length(const uint8_t *bytes, SizeInt count,
                         Boolean withMarks) {
  if (count <= 0)
    return 0;
  Sequence first = readSequence(bytes, count);
  auto length = static_cast<SizeInt>(first.length);
  if (bytes[0] >= 0x80 && (first.wanted == 1 || first.wanted > 5))
    return -1;
  if (first.length < first.wanted)
    return length == count ? 0 : -length;
  while (withMarks && length < count) {
    Sequence next = readSequence(bytes + length, count - length);
    auto end = length + static_cast<SizeInt>(next.length);
    if (next.length < next.wanted) {
      // What was read must be able to start a mark.
      size_t missing = 6 * (next.wanted - next.length);
      char32_t low = next.value << missing;
      for (char32_t rest = 0;
           end == count && next.wanted <= 3 && rest < char32_t{1} << missing;
           rest += 16)
        if (isCombiningMark(low + rest))
          return 0;
      break;
    }
    if (!isCombiningMark(next.value))
      break;
    length = end;
  }
  return length;
}

} // extern "C"
} // namespace clsc::runtime
