// What the inliner does with recursive routines.

#ifndef CLSC_LIB_DRIVER_RECURSION_H
#define CLSC_LIB_DRIVER_RECURSION_H

#include "llvm/IR/PassManager.h"

namespace clsc {

/// Keeps callees with large variables out of recursive functions, whose stack
/// would overflow at a depth that Free Pascal's reaches.
struct KeepRecursiveFramesSmall
    : llvm::PassInfoMixin<KeepRecursiveFramesSmall> {
  llvm::PreservedAnalyses run(llvm::Module &module,
                              llvm::ModuleAnalysisManager &analyses);
};

/// Inlines a small function into itself, which LLVM's inliner never does. One
/// level saves about half of them: in a tree, those that only find a leaf.
struct UnrollRecursion : llvm::PassInfoMixin<UnrollRecursion> {
  explicit UnrollRecursion(llvm::FunctionPassManager tidy)
      : tidy(std::move(tidy)) {}

  llvm::PreservedAnalyses run(llvm::Module &module,
                              llvm::ModuleAnalysisManager &analyses);

private:
  llvm::FunctionPassManager tidy;
};

} // namespace clsc

#endif
