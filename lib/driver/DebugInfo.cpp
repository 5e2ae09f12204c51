// Finishes the debugging information where MLIR cannot.

#include "lib/driver/DebugInfo.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfo.h"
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

void clsc::finishDebugInfo(Module &module) {
  DebugInfoFinder finder;
  finder.processModule(module);
  for (DIType *type : finder.types())
    if (type->getTag() == dwarf::DW_TAG_enumeration_type)
      restoreEnumerators(*cast<DICompositeType>(type));
  separateCopies(module);
  // Calls that raise stay apart, so that a report can give each one's line.
  for (Function &function : module)
    if (function.isDeclaration() && function.doesNotReturn())
      function.addFnAttr(Attribute::NoMerge);
}
