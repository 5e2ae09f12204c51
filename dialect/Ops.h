// The ops of the cls dialect.

#ifndef CLSC_DIALECT_OPS_H
#define CLSC_DIALECT_OPS_H

#include "dialect/Dialect.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/MemorySlotInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace clsc::cls {

/// Marks the ops that `mayRaise` has to look at.
template <typename Op>
class MayRaise : public mlir::OpTrait::TraitBase<Op, MayRaise> {};

/// What a failing check writes.
struct FaultResource : mlir::SideEffects::Resource::Base<FaultResource> {
  llvm::StringRef getName() final { return "Fault"; }
};

/// Whether an exception or a fault may leave `op`. With `symbols`, it heeds
/// `cls.never_raises` on the function that `op` calls.
bool mayRaise(mlir::Operation *op,
              mlir::SymbolTableCollection *symbols = nullptr);

/// The value that `value` is a `cls.cast` or `cls.upcast` of, through any
/// number of them.
mlir::Value stripCasts(mlir::Value value);

/// Whether the op that makes `address` shows that it is nil, or that it is not.
bool isNil(mlir::Value address);
bool isNeverNil(mlir::Value address);

} // namespace clsc::cls

#define GET_OP_CLASSES
#include "dialect/Ops.h.inc"

#endif
