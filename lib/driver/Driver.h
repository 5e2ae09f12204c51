// The whole of clsc, as a function.

#ifndef CLSC_LIB_DRIVER_DRIVER_H
#define CLSC_LIB_DRIVER_DRIVER_H

namespace clsc {

/// How the executable holds MLIR and LLVM. Plugins need the shared libraries,
/// so a static clsc hands such a command line to its shared twin.
enum class Upstream : bool { Static, Shared };

/// Does what the command line asks, and ends the process. Freeing a whole
/// program's IR first would only cost time.
[[noreturn]] void runDriver(int argc, char **argv, Upstream upstream);

} // namespace clsc

#endif
