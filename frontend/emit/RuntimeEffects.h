// What the passes may assume of the runtime's routines.

#ifndef CLSC_FRONTEND_EMIT_RUNTIMEEFFECTS_H
#define CLSC_FRONTEND_EMIT_RUNTIMEEFFECTS_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace clsc::emit {

/// Turns what is known of a routine of that name into attributes, since no pass
/// looks at a name. Of any other routine the passes assume the worst.
void describeRuntimeRoutine(mlir::func::FuncOp function, bool isExternal);

} // namespace clsc::emit

#endif
