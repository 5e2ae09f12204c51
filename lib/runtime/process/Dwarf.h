// Reads the numbers in unwind and line tables.

#ifndef CLSC_LIB_RUNTIME_PROCESS_DWARF_H
#define CLSC_LIB_RUNTIME_PROCESS_DWARF_H

#include "lib/runtime/Runtime.h"

#include <string.h>

namespace clsc::runtime {

struct DwarfReader {
  /// The DW_EH_PE values.
  enum Encoding : uint8_t {
    Word = 0,
    Unsigned = 1,
    Unsigned4 = 3,
    Signed4 = 0x0B,
    FormatMask = 0x0F,
    Omitted = 0xFF,
  };

  template <typename T>
  T fixed() {
    T value;
    memcpy(&value, at, sizeof value);
    at += sizeof value;
    return value;
  }

  uintptr_t unsignedLeb() {
    uintptr_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      value |= static_cast<uintptr_t>(*at & 0x7F) << shift;
      if (!(*at++ & 0x80))
        return value;
    }
  }

  intptr_t signedLeb() {
    const uint8_t *first = at;
    uintptr_t value = unsignedLeb();
    intptr_t unused = max<intptr_t>(8 * sizeof value - 7 * (at - first), 0);
    return static_cast<intptr_t>(value << unused) >> unused;
  }

  const char *string() {
    const char *first = reinterpret_cast<const char *>(at);
    at += strlen(first) + 1;
    return first;
  }

  /// The stored number, with no base added.
  uintptr_t encoded(uint8_t encoding) {
    switch (encoding & FormatMask) {
    case Unsigned:
      return unsignedLeb();
    case Unsigned4:
      return fixed<uint32_t>();
    case Signed4:
      return fixed<int32_t>();
    default:
      return fixed<uintptr_t>();
    }
  }

  const uint8_t *at;
};

/// Where a call at `offset` in a function goes on, according to the function's
/// exception table. Both are relative to its start; zero is nowhere.
inline uintptr_t findLandingPad(const void *table, uintptr_t offset) {
  DwarfReader reader = {static_cast<const uint8_t *>(table)};
  if (auto base = reader.fixed<uint8_t>(); base != DwarfReader::Omitted)
    reader.encoded(base);
  if (reader.fixed<uint8_t>() != DwarfReader::Omitted)
    reader.unsignedLeb(); // where the types are
  auto encoding = reader.fixed<uint8_t>();
  uintptr_t size = reader.unsignedLeb();
  for (const uint8_t *end = reader.at + size; reader.at < end;) {
    uintptr_t start = reader.encoded(encoding);
    uintptr_t length = reader.encoded(encoding);
    uintptr_t pad = reader.encoded(encoding);
    reader.unsignedLeb(); // the action: every pad catches everything
    if (offset - start < length)
      return pad;
  }
  return 0;
}

} // namespace clsc::runtime

#endif
