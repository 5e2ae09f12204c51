// The passes that record the classes at each site, and that read them back.

#ifndef CLSC_PASSES_PROFILE_PASSES_H
#define CLSC_PASSES_PROFILE_PASSES_H

#include "dialect/Ops.h"

#include "mlir/Pass/Pass.h"

namespace clsc {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "passes/profile/Passes.h.inc"

} // namespace clsc

#endif
