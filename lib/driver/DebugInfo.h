// Finishes the debugging information where MLIR cannot.

#ifndef CLSC_LIB_DRIVER_DEBUGINFO_H
#define CLSC_LIB_DRIVER_DEBUGINFO_H

namespace llvm {
class Module;
} // namespace llvm

namespace clsc {

/// For a module that has just been translated from MLIR.
void finishDebugInfo(llvm::Module &module);

} // namespace clsc

#endif
