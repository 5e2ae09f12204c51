// Lets a loop see what another thread or a signal handler writes.

#include "lib/driver/Polling.h"

#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

bool clsc::isConcurrent(const Module &module) {
  const GlobalValue *flag = module.getNamedValue("clsc_is_multi_thread");
  return (flag && !all_of(flag->users(), IsaPred<LoadInst>)) ||
         module.getFunction("sigaction") || module.getFunction("signal");
}

static bool isOfRuntime(const CallBase &call) {
  const Function *callee = call.getCalledFunction();
  return callee && callee->getName().starts_with("clsc_");
}

/// Whether the edge is taken only if one of the compiler's own checks fails.
static bool isFault(const Loop::Edge &exit) {
  const auto *call = dyn_cast<CallBase>(exit.second->getFirstNonPHIIt());
  return exit.second->isEHPad() ||
         (call && call->doesNotReturn() && isOfRuntime(*call));
}

/// Once inlined, a routine of the program may add an exit.
static bool callsWhatMayRaise(const BasicBlock *block) {
  return any_of(*block, [](const Instruction &instruction) {
    const auto *call = dyn_cast<CallBase>(&instruction);
    return call && !call->doesNotThrow() && !isOfRuntime(*call);
  });
}

/// Whether only a count, known on entry, or a fault ends the loop.
static bool onlyCounts(const Loop &loop, ScalarEvolution &evolution) {
  SmallVector<Loop::Edge> exits;
  loop.getExitEdges(exits);
  auto isCounted = [&](const Loop::Edge &exit) {
    return !isa<SCEVCouldNotCompute>(evolution.getExitCount(&loop, exit.first));
  };
  return none_of(loop.blocks(), callsWhatMayRaise) &&
         any_of(exits, isCounted) && all_of(exits, [&](const Loop::Edge &exit) {
           return isCounted(exit) || isFault(exit);
         });
}

PreservedAnalyses clsc::KeepLoopsPolling::run(Module &module,
                                              ModuleAnalysisManager &analyses) {
  FunctionAnalysisManager &functions =
      analyses.getResult<FunctionAnalysisManagerModuleProxy>(module)
          .getManager();
  for (Function &function : module) {
    SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> backEdges;
    if (!function.isDeclaration())
      FindFunctionBackedges(function, backEdges);
    SmallPtrSet<const BasicBlock *, 8> seen;
    for (const BasicBlock *header : make_second_range(backEdges)) {
      if (!seen.insert(header).second)
        continue;
      // A cycle with two entries is no `Loop`.
      Loop *loop =
          functions.getResult<LoopAnalysis>(function).getLoopFor(header);
      if (loop && loop->getHeader() == header &&
          onlyCounts(*loop,
                     functions.getResult<ScalarEvolutionAnalysis>(function)))
        continue;
      auto *block = const_cast<BasicBlock *>(header);
      IRBuilder<>(block, block->getFirstInsertionPt())
          .CreateFence(AtomicOrdering::AcquireRelease, SyncScope::SingleThread);
    }
  }
  return PreservedAnalyses::none();
}
