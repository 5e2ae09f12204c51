// The whole of clsc, as a function.

#ifndef CLSC_LIB_DRIVER_DRIVER_H
#define CLSC_LIB_DRIVER_DRIVER_H

#include "llvm/ADT/ArrayRef.h"

namespace clsc {

/// Does what the command line asks, and ends the process. Freeing a whole
/// program's IR first would only cost time.
[[noreturn]] void runDriver(llvm::ArrayRef<const char *> argv);

} // namespace clsc

#endif
