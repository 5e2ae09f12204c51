// What the inliner does with recursive routines.

#include "lib/driver/Recursion.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

/// In instructions.
static constexpr size_t mostAdded = 600;
static constexpr StringLiteral mostInlinedBytes = "48";

PreservedAnalyses clsc::KeepRecursiveFramesSmall::run(Module &module,
                                                      ModuleAnalysisManager &) {
  CallGraph calls(module);
  for (auto group = scc_begin(&calls); !group.isAtEnd(); ++group)
    if (group.hasCycle())
      for (CallGraphNode *node : *group)
        if (Function *function = node->getFunction())
          function->addFnAttr(InlineConstants::MaxInlineStackSizeAttributeName,
                              mostInlinedBytes);
  return PreservedAnalyses::all();
}

/// Empty if the function should stay as it is.
static SmallVector<CallBase *> callsToInline(Function &function) {
  SmallVector<CallBase *> calls;
  if (function.hasFnAttribute(Attribute::NoInline) || function.isVarArg())
    return {};
  for (Instruction &instruction : instructions(function)) {
    // A larger frame could overflow a stack that was enough before.
    if (isa<AllocaInst>(instruction))
      return {};
    if (auto *call = dyn_cast<CallBase>(&instruction);
        call && call->getCalledFunction() == &function)
      calls.push_back(call);
  }
  if (calls.size() * function.getInstructionCount() > mostAdded)
    return {};
  return calls;
}

PreservedAnalyses clsc::UnrollRecursion::run(Module &module,
                                             ModuleAnalysisManager &analyses) {
  FunctionAnalysisManager &functions =
      analyses.getResult<FunctionAnalysisManagerModuleProxy>(module)
          .getManager();
  for (Function &function : module) {
    SmallVector<CallBase *> calls = callsToInline(function);
    if (calls.empty())
      continue;
    ValueToValueMapTy mapping;
    Function *copy = CloneFunction(&function, mapping);
    if (isInlineViable(*copy).isSuccess())
      for (CallBase *call : calls) {
        call->setCalledFunction(copy);
        InlineFunctionInfo info;
        if (!InlineFunction(*call, info).isSuccess())
          call->setCalledFunction(&function);
      }
    copy->eraseFromParent();
    functions.invalidate(function, PreservedAnalyses::none());
    tidy.run(function, functions);
  }
  return PreservedAnalyses::none();
}
