// Turns the typed tree into IR.

#ifndef CLSC_FRONTEND_EMIT_EMIT_H
#define CLSC_FRONTEND_EMIT_EMIT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace clsc {

namespace tree {
class Program;
} // namespace tree

/// Emits all that the program's entry and roots reach, and has the front end
/// define it on the way. Gives null if that reported an error.
///
/// Recursion follows the depth of the tree, as in the front ends.
mlir::OwningOpRef<mlir::ModuleOp> emitProgram(mlir::MLIRContext &context,
                                              tree::Program &program);

} // namespace clsc

#endif
