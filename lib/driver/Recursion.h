// Inlines a small recursive routine into itself.

#ifndef CLSC_LIB_DRIVER_RECURSION_H
#define CLSC_LIB_DRIVER_RECURSION_H

#include "llvm/IR/PassManager.h"

namespace clsc {

/// LLVM's inliner leaves such calls alone. One level saves about half of them:
/// in a tree, those that only find a leaf.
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
