// Whether an object may be reached other than through the value that names it.

#include "passes/analysis/Escapes.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace clsc {

constexpr unsigned maxCallDepth = 16;

static bool onlyAccesses(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto store = dyn_cast<LLVM::StoreOp>(user))
    return &use == &store.getAddrMutable();
  return isa<cls::CheckNilOp, cls::ClassifyOp, cls::EqualOp, cls::IsDynamicOp,
             cls::IsOp, cls::MethodAddrOp, cls::VmtOfOp, LLVM::LoadOp,
             LLVM::MemcpyOp, LLVM::MemmoveOp, LLVM::MemsetOp>(user);
}

/// The result of the `cls.try` that `use` is the only source of, or null.
static Value yieldedAs(OpOperand &use) {
  Operation *yield = use.getOwner();
  if (!isa<cls::YieldOp>(yield) ||
      !llvm::hasSingleElement(yield->getParentRegion()->getOps<cls::YieldOp>()))
    return {};
  return yield->getParentOp()->getResult(use.getOperandNumber());
}

Fate EscapeAnalysis::fateInCallee(func::CallOp call, unsigned index) {
  func::FuncOp callee = program.function(call.getCalleeAttr());
  Fate unknown{.escapes = true};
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
  // Each value, and whether it is sure to point into the object.
  SmallVector<std::pair<Value, bool>> pending{{object, true}};
  DenseSet<Operation *> returningCalls;
  while (!pending.empty() && !fate.escapes) {
    auto [value, isSure] = pending.pop_back_val();
    for (OpOperand &use : value.getUses()) {
      Operation *user = use.getOwner();
      if (isa<cls::AsOp, cls::CastOp, cls::FieldAddrOp, cls::InterfaceOfOp,
              cls::UpcastOp, LLVM::GEPOp>(user)) {
        pending.emplace_back(user->getResult(0), isSure);
      } else if (Value result = yieldedAs(use)) {
        pending.emplace_back(result, isSure);
      } else if (isa<cls::DeleteOp>(user) && isSure) {
        frees.push_back(user);
      } else if (auto call = dyn_cast<func::CallOp>(user)) {
        Fate inner = fateInCallee(call, use.getOperandNumber());
        fate.escapes |= inner.escapes;
        fate.isFreedByCallee |= inner.isFreedByCallee;
        fate.isDispatchedOn |= inner.isDispatchedOn;
        if (inner.isReturned && returningCalls.insert(call).second)
          for (Value returned : call.getResults())
            pending.emplace_back(returned, false);
      } else if (isa<cls::MethodCallOp>(user)) {
        fate.isDispatchedOn = true;
      } else if (isa<func::ReturnOp>(user)) {
        fate.isReturned = true;
      } else {
        fate.escapes |= !onlyAccesses(use);
      }
    }
  }
  return fate;
}

Fate EscapeAnalysis::fateOf(Value object) {
  SmallVector<Operation *> frees;
  return fateOf(object, frees);
}

} // namespace clsc
