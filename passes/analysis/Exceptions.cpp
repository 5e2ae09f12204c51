// Where exceptions may start, and where a handler may see them.

#include "passes/analysis/Exceptions.h"

using namespace mlir;

namespace clsc {

Operation *unwrapTry(Operation *op) {
  auto attempt = dyn_cast<cls::TryOp>(op);
  if (!attempt)
    return op;
  Operation &first = attempt.getBody().front().front();
  return isa_and_present<cls::YieldOp>(first.getNextNode()) ? &first : op;
}

RaiseAnalysis::RaiseAnalysis(Operation * /*module*/, AnalysisManager &analyses)
    : calls(analyses.getAnalysis<CallGraph>()) {
  for (func::FuncOp function : calls.program.functions()) {
    pending.insert(calls.nodeOf(function));
    function.walk([&](Operation *op) {
      if (const Callee *callee = calls.calleeOf(op))
        pending.insert(callee);
    });
  }
  // In rounds, so that many changes cost a large caller one evaluation.
  while (!pending.empty()) {
    for (const Callee *callee : pending.takeVector()) {
      current = callee;
      if (raising.contains(callee) || !evaluate(callee))
        continue;
      raising.insert(callee);
      pending.insert_range(dependents[callee]);
    }
  }
  current = nullptr;
}

bool RaiseAnalysis::evaluate(const Callee *callee) {
  if (func::FuncOp function = callee->function)
    return !function->hasAttr(cls::attr::neverRaises) &&
           mayRaise(function.getBody());
  return callee->isOpen ||
         llvm::any_of(callee->targets,
                      [&](const Callee *target) { return mayRaise(target); });
}

bool RaiseAnalysis::mayRaise(const Callee *callee) {
  if (raising.contains(callee))
    return true;
  if (current) {
    auto [entry, isNew] = dependents.try_emplace(callee);
    entry->second.insert(current);
    if (isNew)
      pending.insert(callee);
  }
  return false;
}

bool RaiseAnalysis::functionMayRaise(func::FuncOp function) const {
  return raising.contains(calls.nodeOf(function));
}

bool RaiseAnalysis::mayRaise(Operation *op) {
  if (!cls::mayRaise(op))
    return false;
  const Callee *callee = calls.calleeOf(op);
  return !callee || mayRaise(callee);
}

bool RaiseAnalysis::mayRaise(Region &region) {
  llvm::SmallSetVector<Block *, 8> reached;
  reached.insert(&region.front());
  for (size_t next = 0; next < reached.size();) {
    Block *block = reached[next++];
    if (llvm::any_of(*block, [&](Operation &op) { return mayRaise(&op); }))
      return true;
    auto attempt = dyn_cast<cls::TryOp>(block->back());
    if (attempt && !mayRaise(attempt.getBody()))
      reached.insert(attempt.getNormal());
    else
      reached.insert_range(block->getSuccessors());
  }
  return false;
}

static bool isInsideObserver(Operation *op) {
  while ((op = op->getParentOfType<cls::TryOp>()))
    if (!cast<cls::TryOp>(op).getOnlyFrees())
      return true;
  return false;
}

FaultObservers::FaultObservers(Operation * /*module*/,
                               AnalysisManager &analyses) {
  auto &calls = analyses.getAnalysis<CallGraph>();
  SetVector<const Callee *> observed;
  auto observe = [&](Operation *op) {
    if (const Callee *callee = calls.calleeOf(op))
      observed.insert(callee);
  };
  for (func::FuncOp function : calls.program.functions())
    function.walk([&](Operation *op) {
      if (isInsideObserver(op))
        observe(op);
    });
  for (size_t next = 0; next < observed.size();) {
    const Callee *callee = observed[next++];
    observed.insert_range(callee->targets);
    if (func::FuncOp function = callee->function) {
      observedFunctions.insert(function);
      function.walk(observe);
    }
  }
}

bool FaultObservers::mayObserve(Operation *op) const {
  return isInsideObserver(op) ||
         observedFunctions.contains(op->getParentOfType<func::FuncOp>());
}

} // namespace clsc
