// Whether an object may be reached other than through the value that names it.

#include "passes/analysis/Escapes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace clsc {

constexpr unsigned maxCallDepth = 16;
/// How far the code after a merge is searched for a way back to the object.
constexpr unsigned maxBlocksAfterMerge = 256;

static bool onlyAccesses(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto store = dyn_cast<LLVM::StoreOp>(user))
    return &use == &store.getAddrMutable();
  return isa<cls::CheckNilOp, cls::ClassifyOp, cls::EqualOp, cls::IsDynamicOp,
             cls::IsOp, cls::MethodAddrOp, cls::VmtOfOp, LLVM::LoadOp,
             LLVM::MemcpyOp, LLVM::MemmoveOp, LLVM::MemsetOp>(user);
}

SmallVector<Value, 2> mergedValues(Value value) {
  SmallVector<Value, 2> sources;
  if (auto select = value.getDefiningOp<arith::SelectOp>())
    return {select.getTrueValue(), select.getFalseValue()};
  if (auto attempt = value.getDefiningOp<cls::TryOp>())
    for (auto yield : attempt.getBody().getOps<cls::YieldOp>())
      sources.push_back(
          yield.getOperand(cast<OpResult>(value).getResultNumber()));
  if (auto argument = dyn_cast<BlockArgument>(value))
    for (BlockOperand &edge : argument.getOwner()->getUses()) {
      auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
      if (!branch)
        return {};
      sources.push_back(branch.getSuccessorOperands(
          edge.getOperandNumber())[argument.getArgNumber()]);
    }
  return sources;
}

/// The value that `use` is one of the `mergedValues` of, or null.
static Value mergedInto(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<arith::SelectOp>(user))
    return user->getResult(0);
  if (isa<cls::YieldOp>(user))
    return user->getParentOp()->getResult(use.getOperandNumber());
  if (auto branch = dyn_cast<BranchOpInterface>(user))
    return branch.getSuccessorBlockArgument(use.getOperandNumber())
        .value_or(BlockArgument());
  return {};
}

/// Whether `object` may be made again while `merged` still names the last one.
static bool mayOutlive(Value merged, Value object) {
  Operation *maker = object.getDefiningOp();
  Region *region = merged.getParentRegion();
  if (!maker || !isa<BlockArgument>(merged) ||
      !(maker = region->findAncestorOpInRegion(*maker)))
    return false;
  llvm::SmallSetVector<Block *, 8> after;
  after.insert(merged.getParentBlock());
  for (size_t next = 0; next < after.size();) {
    Block *block = after[next++];
    if (block == maker->getBlock() || next > maxBlocksAfterMerge)
      return true;
    after.insert_range(block->getSuccessors());
  }
  return false;
}

Fate EscapeAnalysis::fateInCallee(func::CallOp call, unsigned index) {
  if (call->hasAttr(cls::attr::onlyObserves))
    return {};
  func::FuncOp callee = program.function(call.getCalleeAttr());
  Fate unknown{.escapes = true, .escape = call};
  if (callee.isExternal() || depth > maxCallDepth)
    return unknown;
  // Recursion finds the safe answer here.
  auto [entry, isNew] = parameters.try_emplace({callee, index}, unknown);
  if (!isNew)
    return entry->second;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  SmallVector<Operation *> frees;
  Fate fate = fateOf(callee.getArgument(index), frees);
  fate.isFreedByCallee |= !frees.empty();
  return parameters[{callee, index}] = fate;
}

Fate EscapeAnalysis::fateOf(Value object, SmallVectorImpl<Operation *> &frees) {
  Fate fate;
  auto escapeAt = [&](Operation *op) {
    if (!std::exchange(fate.escapes, true))
      fate.escape = op;
  };
  // Each value, and whether it is sure to be nil or to point into the object.
  llvm::SmallMapVector<Value, bool, 8> names;
  names[object] = true;
  SmallVector<std::pair<Value, Operation *>> merges;
  for (size_t next = 0; next < names.size() && !fate.escapes;) {
    auto [value, isSure] = *(names.begin() + next++);
    for (OpOperand &use : value.getUses()) {
      Operation *user = use.getOwner();
      if (isa<cls::AsOp, cls::CastOp, cls::FieldAddrOp, cls::InterfaceOfOp,
              cls::UpcastOp, LLVM::GEPOp>(user)) {
        names.try_emplace(user->getResult(0), isSure);
      } else if (Value merged = mergedInto(use)) {
        if (names.try_emplace(merged, true).second)
          merges.emplace_back(merged, user);
      } else if (isa<cls::DeleteOp>(user) && isSure) {
        frees.push_back(user);
      } else if (auto call = dyn_cast<func::CallOp>(user)) {
        Fate inner = fateInCallee(call, use.getOperandNumber());
        if (inner.escapes)
          escapeAt(call);
        fate.isFreedByCallee |= inner.isFreedByCallee;
        fate.isDispatchedOn |= inner.isDispatchedOn;
        if (inner.isReturned)
          for (Value returned : call.getResults())
            names.try_emplace(returned, false);
      } else if (isa<cls::MethodCallOp>(user)) {
        fate.isDispatchedOn = true;
      } else if (isa<func::ReturnOp>(user)) {
        fate.isReturned = true;
      } else if (!onlyAccesses(use)) {
        escapeAt(user);
      }
    }
  }
  // The walk took each merge to be with nil or with another name of the object.
  for (auto [merged, user] : merges)
    if (!fate.escapes &&
        (mayOutlive(merged, object) ||
         !llvm::all_of(mergedValues(merged), [&](Value source) {
           return names.lookup(source) || cls::isNil(source);
         })))
      escapeAt(user);
  return fate;
}

Fate EscapeAnalysis::fateOf(Value object) {
  SmallVector<Operation *> frees;
  return fateOf(object, frees);
}

} // namespace clsc
