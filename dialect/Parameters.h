// Verifies the attributes that the cls dialect puts on parameters.

#ifndef CLSC_DIALECT_PARAMETERS_H
#define CLSC_DIALECT_PARAMETERS_H

#include "mlir/IR/Operation.h"

namespace clsc::cls {

/// `op` is a function or a call, and its parameter `index` has `type`.
mlir::LogicalResult verifyParameterAttribute(mlir::Operation *op,
                                             mlir::NamedAttribute attribute,
                                             unsigned index, mlir::Type type,
                                             unsigned resultCount);

/// Verifies the `arg_attrs` of a call, which may be null.
mlir::LogicalResult verifyArguments(mlir::Operation *call,
                                    mlir::ValueRange arguments,
                                    mlir::ArrayAttr attributes);

} // namespace clsc::cls

#endif
