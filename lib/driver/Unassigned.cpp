// Gives a variable that was never assigned a value, at no cost.

#include "lib/driver/Unassigned.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static constexpr StringLiteral rubbishName = "clsc.rubbish";

static Function *declareRubbish(Module &module) {
  Function *rubbish = Function::Create(
      FunctionType::get(Type::getInt8Ty(module.getContext()), false),
      GlobalValue::ExternalLinkage, rubbishName, module);
  rubbish->setDoesNotAccessMemory();
  for (Attribute::AttrKind kind :
       {Attribute::NoUnwind, Attribute::WillReturn, Attribute::NoSync,
        Attribute::NoCallback, Attribute::Speculatable})
    rubbish->addFnAttr(kind);
  rubbish->addFnAttr("call-inline-cost", "0");
  return rubbish;
}

void clsc::addRubbish(Module &module) {
  Function *rubbish = declareRubbish(module);
  for (Function &function : module) {
    if (function.isDeclaration())
      continue;
    BasicBlock &entry = function.getEntryBlock();
    IRBuilder<> builder(&entry, entry.getFirstNonPHIOrDbgOrAlloca());
    Value *byte = nullptr;
    for (auto next = entry.begin(); isa<AllocaInst>(next); ++next) {
      auto *variable = cast<AllocaInst>(next);
      if (!byte)
        byte = builder.CreateCall(rubbish);
      builder
          .CreateMemSet(variable, byte,
                        *variable->getAllocationSize(module.getDataLayout()),
                        variable->getAlign())
          ->addFnAttr(
              Attribute::get(module.getContext(), "call-inline-cost", "0"));
    }
  }
}

void clsc::removeRubbish(Module &module) {
  Function *rubbish = module.getFunction(rubbishName);
  if (!rubbish)
    return;
  for (User *user : make_early_inc_range(rubbish->users())) {
    auto *byte = cast<CallInst>(user);
    for (User *reader : make_early_inc_range(byte->users()))
      if (auto *fill = dyn_cast<MemSetInst>(reader))
        fill->eraseFromParent();
    byte->replaceAllUsesWith(Constant::getNullValue(byte->getType()));
    byte->eraseFromParent();
  }
  rubbish->eraseFromParent();
}
