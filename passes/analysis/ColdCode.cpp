// The code that runs only on the way to a raise or to the program's end.

#include "passes/analysis/ColdCode.h"

#include "dialect/Ops.h"

#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace mlir;

namespace clsc {

bool ColdCode::contains(Operation *op) {
  Region *region = op->getParentRegion();
  // In this order a loop is never cold, and may well be the hottest code.
  if (visited.insert(region).second)
    for (Block *block : llvm::post_order(&region->front()))
      if (block->getNumSuccessors() == 0
              ? isa<cls::UnreachableOp>(block->back())
              : llvm::all_of(block->getSuccessors(),
                             [&](Block *next) { return cold.contains(next); }))
        cold.insert(block);
  return cold.contains(op->getBlock()) ||
         (isa<cls::TryOp>(op->getParentOp()) && contains(op->getParentOp()));
}

} // namespace clsc
