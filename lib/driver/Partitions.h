// Generates code for the parts of a large program side by side.

#ifndef CLSC_LIB_DRIVER_PARTITIONS_H
#define CLSC_LIB_DRIVER_PARTITIONS_H

#include "lib/driver/Machine.h"

namespace clsc {

/// Tunes a simplified module and gives its object files. Only the module's size
/// decides how it is split, so the number of threads never shows in them.
std::vector<std::string> generateObjects(llvm::Module &module,
                                         Machine &machine);

} // namespace clsc

#endif
