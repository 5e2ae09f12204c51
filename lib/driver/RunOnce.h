// Keeps LLVM's inliner from enlarging code that runs only once.

#ifndef CLSC_LIB_DRIVER_RUNONCE_H
#define CLSC_LIB_DRIVER_RUNONCE_H

#include "llvm/IR/PassManager.h"

namespace clsc {

/// Marks the calls that run at most once, so that they are inlined only if
/// that saves code. Small functions are left alone, as inlining may show which
/// objects their loops work on.
struct SpareRunOnceCode : llvm::PassInfoMixin<SpareRunOnceCode> {
  llvm::PreservedAnalyses run(llvm::Module &module,
                              llvm::ModuleAnalysisManager &analyses);
};

} // namespace clsc

#endif
