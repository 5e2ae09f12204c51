// The pass that shows what the analyses know.

#ifndef CLSC_PASSES_PRINTERS_PASSES_H
#define CLSC_PASSES_PRINTERS_PASSES_H

#include "dialect/Ops.h"

#include "mlir/Pass/Pass.h"

namespace clsc {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "passes/printers/Passes.h.inc"

/// The same pass, writing to `stream`.
std::unique_ptr<mlir::Pass> createPrintAnalysis(PrintAnalysisOptions options,
                                                llvm::raw_ostream &stream);

} // namespace clsc

#endif
