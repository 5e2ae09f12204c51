// Erases the functions, globals, methods and classes that no run can reach.

#include "passes/analysis/Reachability.h"
#include "passes/transforms/Passes.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_PRUNE
#include "passes/transforms/Passes.h.inc"

static void dropUnusedSlots(const Reachability &program,
                            const ClassInfo &klass) {
  MLIRContext *context = klass.op.getContext();
  SmallVector<cls::SlotAttr> slots(klass.op.getSlots());
  for (auto [index, slot] : llvm::enumerate(slots))
    if (slot.getMethod() && !program.isSlotUsed(klass, index))
      slot = cls::SlotAttr::get(context, slot.getName(), {}, slot.getPinned());
  klass.op.setSlotsAttr(cls::SlotsAttr::get(context, slots));
}

/// Keeps the layout of a class that has no instance, but none of its contents.
static void dropHeaderAndTables(cls::ClassOp klass) {
  MLIRContext *context = klass.getContext();
  if (klass.getHeaderAttr())
    klass.setHeaderAttr(
        cls::DataAttr::get(context, klass.getHeaderSize(), "", {}));
  SmallVector<cls::ImplementationAttr> tables(klass.getImplementations());
  for (cls::ImplementationAttr &table : tables)
    table = cls::ImplementationAttr::get(
        context, table.getInterface(), table.getOffset(),
        SmallVector<FlatSymbolRefAttr>(table.getMethods().size()));
  klass.setImplementationsAttr(cls::ImplementationsAttr::get(context, tables));
}

/// The classes that are live or that the remaining code names, with their
/// ancestors.
static BitVector findMentionedClasses(ModuleOp module,
                                      const Reachability &program) {
  const ClassHierarchy &hierarchy = program.hierarchy;
  BitVector mentioned = program.liveClasses();
  AttrTypeWalker walker;
  walker.addWalk([&](FlatSymbolRefAttr name) {
    if (const ClassInfo *klass = hierarchy.find(name))
      mentioned.set(klass->number);
  });
  module.walk([&](Operation *op) {
    if (auto klass = dyn_cast<cls::ClassOp>(op)) {
      walker.walk(klass.getFieldsAttr());
      return;
    }
    for (NamedAttribute attribute : op->getAttrs())
      walker.walk(attribute.getValue());
    for (Type type : op->getResultTypes())
      walker.walk(type);
    for (Type type : op->getOperandTypes())
      walker.walk(type);
  });
  for (const ClassInfo &klass : llvm::reverse(hierarchy.classes()))
    if (klass.parent && mentioned[klass.number])
      mentioned.set(klass.parent->number);
  return mentioned;
}

namespace {

struct Prune : impl::PruneBase<Prune> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    const auto &program = getAnalysis<Reachability>();
    for (Operation &op : llvm::make_early_inc_range(module.getOps()))
      if (isa<func::FuncOp, cls::GlobalOp>(op) && !program.isReached(&op))
        op.erase();

    ArrayRef<ClassInfo> classes = program.hierarchy.classes();
    if (classes.empty())
      return;
    BitVector mentioned = findMentionedClasses(module, program);
    for (const ClassInfo &klass : classes) {
      if (!mentioned[klass.number]) {
        klass.op.erase();
        continue;
      }
      dropUnusedSlots(program, klass);
      if (!program.liveClasses()[klass.number])
        dropHeaderAndTables(klass.op);
    }
  }
};

} // namespace
} // namespace clsc
