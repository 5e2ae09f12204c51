// Lets a loop see what another thread or a signal handler writes.

#ifndef CLSC_LIB_DRIVER_POLLING_H
#define CLSC_LIB_DRIVER_POLLING_H

#include "llvm/IR/PassManager.h"

namespace clsc {

/// Whether the program may set IsMultiThread or handle a signal. Ask before
/// LLVM erases a variable that is only written.
bool isConcurrent(const llvm::Module &module);

/// Pascal has no `volatile`, and programs wait with `while not Done do`. LLVM
/// would read `Done` once. So in a concurrent program, a
/// loop that does not just count gets a fence, which makes no instruction.
struct KeepLoopsPolling : llvm::PassInfoMixin<KeepLoopsPolling> {
  llvm::PreservedAnalyses run(llvm::Module &module,
                              llvm::ModuleAnalysisManager &analyses);
};

} // namespace clsc

#endif
