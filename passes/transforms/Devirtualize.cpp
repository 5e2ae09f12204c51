// Turns virtual, interface and indirect calls into direct ones.

#include "passes/analysis/ColdCode.h"
#include "passes/transforms/Dispatch.h"
#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_DEVIRTUALIZE
#include "passes/transforms/Passes.h.inc"

static StringRef outcomeOf(const DispatchPlan &plan) {
  if (!plan.isComplete)
    return "guarded-then-dynamic";
  return plan.cases.size() == 1 ? "direct" : "guarded";
}

namespace {

struct Devirtualize : impl::DevirtualizeBase<Devirtualize> {
  using DevirtualizeBase::DevirtualizeBase;

  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    DispatchPlanner planner(program);
    ColdCode cold;
    auto decide = [&](Operation *op, const Facts &facts, Edits &edits) {
      if (auto call = dyn_cast<cls::MethodCallOp>(op))
        resolve(call,
                planner.plan(call, facts, cold.contains(op) ? 0U : guards),
                facts, edits);
      else if (auto address = dyn_cast<cls::MethodAddrOp>(op))
        resolve(address, program, facts, edits);
      else if (auto indirect = dyn_cast<cls::CallOp>(op))
        resolve(indirect,
                planner.plan(indirect, facts, cold.contains(op) ? 0U : guards),
                facts, edits);
    };
    if (failed(editWithFacts(getOperation(), program, analysis, decide)))
      signalPassFailure();
  }

  void resolve(Operation *call, DispatchPlan plan, const Facts &facts,
               Edits &edits) {
    if (plan.cases.empty()) {
      if (guards > 0 && plan.targetCount > 0)
        remarkMissed(call, getArgument(), "dynamic",
                     Twine(plan.targetCount) + " possible targets");
      else if (guards > 0)
        remarkMissed(call, getArgument(), "dynamic",
                     "the targets are not known");
      return;
    }
    remarkPassed(call, getArgument(), outcomeOf(plan),
                 "direct calls: " + Twine(plan.cases.size()) +
                     (plan.isComplete ? "" : ", then a dynamic one"));
    if (plan.seesObject || (plan.isComplete && plan.cases.size() == 1))
      keepNilCheck(facts, call->getOperand(0));
    edits.emplace_back(
        [call, plan = std::move(plan), &symbols = getAnalysis<SymbolTable>()] {
          applyDispatchPlan(call, plan, symbols);
        });
  }

  /// An interface's table holds thunks, which have no symbol yet.
  static void resolve(cls::MethodAddrOp address, const Reachability &program,
                      const Facts &facts, Edits &edits) {
    const ClassHierarchy &hierarchy = program.hierarchy;
    const ClassInfo *owner = hierarchy.find(address.getOwnerAttr());
    if (!owner)
      return;
    MethodGroups groups = groupByMethod(
        program, *owner,
        hierarchy.slotIndex(address.getOwnerAttr(), address.getSlotAttr()),
        facts.classesOf(address.getReceiver()).classes);
    if (groups.size() != 1 || !groups.front().first)
      return;
    keepNilCheck(facts, address.getReceiver());
    edits.emplace_back([op = address.getOperation(),
                        method = groups.front().first.getSymName()] {
      OpBuilder builder(op);
      replaceWithValue(op, cls::AddressOfOp::create(builder, op->getLoc(),
                                                    op->getResultTypes()[0],
                                                    method));
    });
  }
};

} // namespace
} // namespace clsc
