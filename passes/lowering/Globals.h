// Converts a global and its data to the LLVM dialect.

#ifndef CLSC_PASSES_LOWERING_GLOBALS_H
#define CLSC_PASSES_LOWERING_GLOBALS_H

#include "passes/lowering/Expander.h"

namespace clsc {

/// Builds the `llvm.mlir.global` at the builder's insertion point.
void convertGlobal(Expander &builder, cls::GlobalOp global);

} // namespace clsc

#endif
