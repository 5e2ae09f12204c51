// The passes that make a program check its own optimisations.

#ifndef CLSC_PASSES_INSTRUMENT_PASSES_H
#define CLSC_PASSES_INSTRUMENT_PASSES_H

#include "dialect/Ops.h"

#include "mlir/Pass/Pass.h"

namespace clsc {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "passes/instrument/Passes.h.inc"

} // namespace clsc

#endif
