// The passes that take a cls module to the LLVM dialect.

#ifndef CLSC_PASSES_LOWERING_PASSES_H
#define CLSC_PASSES_LOWERING_PASSES_H

#include "mlir/Pass/Pass.h"

namespace clsc {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "passes/lowering/Passes.h.inc"

} // namespace clsc

#endif
