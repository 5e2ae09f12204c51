// Finishes the debugging information where MLIR cannot.

#include "lib/driver/DebugInfo.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

/// MLIR has no attribute for an enumerator, so the emitter writes each as a
/// member whose offset is its value.
static void restoreEnumerators(DICompositeType &enumeration) {
  LLVMContext &context = enumeration.getContext();
  SmallVector<Metadata *> enumerators;
  for (DINode *element : enumeration.getElements())
    if (auto *member = dyn_cast<DIDerivedType>(element))
      enumerators.push_back(DIEnumerator::get(
          context, static_cast<int64_t>(member->getOffsetInBits()) / 8,
          /*IsUnsigned=*/false, member->getName()));
  enumeration.replaceElements(MDTuple::get(context, enumerators));
}

/// Code that was inlined at a call with no place, or moved to a new function,
/// still has its old scope. It counts as inlined at line 0.
static void adoptStrayCode(Function &function, DISubprogram &own) {
  LLVMContext &context = function.getContext();
  DILocation *nowhere = DILocation::get(context, 0, 0, &own);
  DenseMap<const MDNode *, MDNode *> cache;
  auto adopt = [&](auto &holder) {
    DebugLoc place = holder.getDebugLoc();
    if (place && place->getInlinedAtScope()->getSubprogram() != &own)
      holder.setDebugLoc(DILocation::get(
          context, place.getLine(), place.getCol(), place.getScope(),
          DebugLoc::appendInlinedAt(place, nowhere, context, cache)));
  };
  for (Instruction &instruction : instructions(function)) {
    adopt(instruction);
    for_each(instruction.getDbgRecordRange(), adopt);
  }
}

/// A pass that copies a function copies its description, which only one may
/// have. LLVM's own copying makes a new one.
static void separateCopies(Module &module) {
  SmallPtrSet<DISubprogram *, 32> taken;
  SmallVector<Function *> copies;
  for (Function &function : module)
    if (DISubprogram *description = function.getSubprogram())
      if (!taken.insert(description).second)
        copies.push_back(&function);
  for (Function *function : copies) {
    ValueToValueMapTy values;
    Function *separate = CloneFunction(function, values);
    separate->takeName(function);
    function->replaceAllUsesWith(separate);
    function->eraseFromParent();
  }
}

/// LLVM follows a variable into registers only if it is declared on the whole
/// of its memory, which for those that nested routines use is the frame.
static void declareOnFrames(Function &function) {
  for (Instruction &instruction : instructions(function))
    for (DbgVariableRecord &declaration :
         filterDbgVars(instruction.getDbgRecordRange())) {
      Value *address = declaration.getAddress();
      if (!declaration.isDbgDeclare() || !isa<GetElementPtrInst>(address))
        continue;
      int64_t offset = 0;
      Value *frame = GetPointerBaseWithConstantOffset(address, offset,
                                                      function.getDataLayout());
      declaration.replaceVariableLocationOp(address, frame);
      declaration.setExpression(DIExpression::prepend(
          declaration.getExpression(), DIExpression::ApplyOffset, offset));
    }
}

void clsc::finishDebugInfo(Module &module) {
  DebugInfoFinder finder;
  finder.processModule(module);
  for (DIType *type : finder.types())
    if (type->getTag() == dwarf::DW_TAG_enumeration_type)
      restoreEnumerators(*cast<DICompositeType>(type));
  for (Function &function : module)
    if (DISubprogram *description = function.getSubprogram())
      adoptStrayCode(function, *description);
  separateCopies(module);
  for (Function &function : module) {
    declareOnFrames(function);
    // Calls that raise stay apart, so that a report can give each one's line.
    if (function.isDeclaration() && function.doesNotReturn())
      function.addFnAttr(Attribute::NoMerge);
    // Without one, gdb's `step` stops before the parameters are in place.
    if (DISubprogram *description = function.getSubprogram())
      if (description->isDefinition() &&
          description->getUnit()->getEmissionKind() == DICompileUnit::FullDebug)
        function.addFnAttr("frame-pointer", "all");
  }
}
