// Takes apart the arithmetic that leads to an address.

#ifndef CLSC_PASSES_ANALYSIS_ADDRESSES_H
#define CLSC_PASSES_ANALYSIS_ADDRESSES_H

#include "mlir/IR/Value.h"

namespace clsc {

struct SplitAddress {
  /// What is left when every `llvm.getelementptr` is taken away.
  mlir::Value base;
  /// In bytes, if it is constant.
  std::optional<int64_t> offset;
};

SplitAddress splitAddress(mlir::Value address);

} // namespace clsc

#endif
