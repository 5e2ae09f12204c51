// The ways in which cls-reduce makes a module smaller.

#ifndef CLSC_TOOLS_CLS_REDUCE_REDUCTIONS_H
#define CLSC_TOOLS_CLS_REDUCE_REDUCTIONS_H

#include "mlir/IR/BuiltinOps.h"

namespace clsc {

/// Offers each change that it could make to `take`, always in the same order,
/// and makes those that `take` accepts. The result need not verify.
using Reduction = void (*)(mlir::ModuleOp module,
                           llvm::function_ref<bool()> take);

/// Those that remove the most come first.
llvm::ArrayRef<Reduction> reductions();

} // namespace clsc

#endif
