// Addresses in the running code and its stack.

#include "lib/runtime/Runtime.h"

#include <execinfo.h>

namespace clsc::runtime {
extern "C" {

void *clsc_code_address() { return __builtin_return_address(0); }

SizeInt clsc_backtrace(SizeInt skipped, SizeInt count, void **frames) {
  void *all[512];
  SizeInt found = backtrace(all, sizeof all / sizeof *all);
  SizeInt stored = 0;
  for (SizeInt index = max<SizeInt>(skipped, 0) + 1;
       index < found && stored < count; ++index)
    frames[stored++] = all[index];
  return stored;
}

} // extern "C"
} // namespace clsc::runtime
