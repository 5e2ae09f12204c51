// Names for the files of ISO Pascal that a program never names.

#include "lib/runtime/text/Text.h"

#include <stdio.h>
#include <sys/mman.h>

namespace clsc::runtime {

/// The file lives in memory for as long as the process does.
extern "C" char *clsc_temporary_name() {
  int handle = memfd_create("pascal", MFD_CLOEXEC);
  if (!succeeded(handle))
    return nullptr;
  char name[32];
  int length = snprintf(name, sizeof name, "/proc/self/fd/%d", handle);
  return clsc_ansi_from_chars(name, length, ansiPage);
}

} // namespace clsc::runtime
