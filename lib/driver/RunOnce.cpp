// Keeps LLVM's inliner from enlarging code that runs only once.

#include "lib/driver/RunOnce.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static constexpr unsigned fewestInstructions = 500;

static SmallVector<CallBase *> callsOutsideLoops(Function &function) {
  SmallVector<CallBase *> calls;
  for (auto blocks = scc_begin(&function); !blocks.isAtEnd(); ++blocks)
    if (!blocks.hasCycle())
      for (Instruction &instruction : *blocks->front())
        if (auto *call = dyn_cast<CallBase>(&instruction))
          calls.push_back(call);
  return calls;
}

PreservedAnalyses clsc::SpareRunOnceCode::run(Module &module,
                                              ModuleAnalysisManager &) {
  Function *main = module.getFunction("main");
  if (!main || main->isDeclaration() || !main->use_empty())
    return PreservedAnalyses::all();
  Attribute onlyIfSmaller =
      Attribute::get(module.getContext(), "function-inline-threshold", "0");
  for (SmallVector<Function *> pending = {main}; !pending.empty();) {
    Function *function = pending.pop_back_val();
    bool isLarge = function->getInstructionCount() >= fewestInstructions;
    for (CallBase *call : callsOutsideLoops(*function)) {
      if (isLarge)
        call->addFnAttr(onlyIfSmaller);
      // `main` hands the program's start and finish to the runtime.
      for (Use &use : call->operands())
        if (auto *next = dyn_cast<Function>(use.get());
            next && !next->isDeclaration() && next->hasOneUse() &&
            (function == main || call->isCallee(&use)))
          pending.push_back(next);
    }
  }
  return PreservedAnalyses::all();
}
