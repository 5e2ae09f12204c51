// Looks an address up in DWARF's line tables.

#ifndef CLSC_LIB_RUNTIME_PROCESS_LINETABLE_H
#define CLSC_LIB_RUNTIME_PROCESS_LINETABLE_H

#include "lib/runtime/Runtime.h"

namespace clsc::runtime {

struct SourceLine {
  /// Without its folder.
  const char *file = nullptr;
  /// Zero if it is not known.
  uint32_t line = 0;
};

/// Reads only tables of version 4, which is what the compiler writes.
SourceLine findSourceLine(const uint8_t *section, size_t size,
                          uintptr_t address);

} // namespace clsc::runtime

#endif
