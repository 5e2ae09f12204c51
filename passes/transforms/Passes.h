// The passes that turn cls into faster cls.

#ifndef CLSC_PASSES_TRANSFORMS_PASSES_H
#define CLSC_PASSES_TRANSFORMS_PASSES_H

#include "dialect/Ops.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"

namespace clsc {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "passes/transforms/Passes.h.inc"

} // namespace clsc

#endif
