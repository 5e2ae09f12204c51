// The named pipelines, which cls-opt registers and clsc runs.

#ifndef CLSC_PASSES_PIPELINES_H
#define CLSC_PASSES_PIPELINES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir {
class OpPassManager;
} // namespace mlir

namespace clsc {

struct PipelineOptions {
  /// As in `-O`. At 0, `cls-optimize` does nothing.
  unsigned level = 2;
  /// The strategy of `expand-type-tests`.
  std::string typeTests = "auto";
  /// The analysis that tells a value's classes: none, cha, rta or flow.
  std::string devirtualize = "flow";
  /// Passes to leave out, from among `optimizationNames`.
  std::vector<std::string> disabled;
};

/// The passes of `cls-optimize` that can be left out.
llvm::ArrayRef<llvm::StringLiteral> optimizationNames();

/// `cls-optimize`: from cls to faster cls.
void buildOptimizePipeline(mlir::OpPassManager &passes,
                           const PipelineOptions &options);
/// `cls-lower`: from cls, optimised or not, to the LLVM dialect.
void buildLowerPipeline(mlir::OpPassManager &passes,
                        const PipelineOptions &options);

/// Registers every pass of this project, and both pipelines. These take from
/// `defaults` what their own options leave open.
void registerPasses(const PipelineOptions &defaults = {});

} // namespace clsc

#endif
