// Declares the runtime's routines for the passes that call them.

#ifndef CLSC_DIALECT_DECLARE_H
#define CLSC_DIALECT_DECLARE_H

#include "dialect/Dialect.h"

namespace clsc::cls {

/// The function of that name, or else a new external one with these unit
/// attributes.
mlir::func::FuncOp declareRuntime(mlir::SymbolTable &symbols,
                                  llvm::StringRef name, mlir::FunctionType type,
                                  llvm::ArrayRef<llvm::StringRef> flags);

} // namespace clsc::cls

#endif
