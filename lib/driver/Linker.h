// Links an executable with LLD, in this process.

#ifndef CLSC_LIB_DRIVER_LINKER_H
#define CLSC_LIB_DRIVER_LINKER_H

#include "lib/driver/Invocation.h"
#include "lib/driver/Targets.h"

namespace clsc {

/// Gives the executable's bytes. `libraries` are the ones the program names.
/// LLD's state is global, so this works once in a process.
llvm::Expected<std::string> link(const Invocation &invocation,
                                 const TargetInfo &target,
                                 llvm::ArrayRef<std::string> objects,
                                 llvm::ArrayRef<std::string> libraries);

} // namespace clsc

#endif
