// The ways in which cls-reduce makes a module smaller.

#include "tools/cls-reduce/Reductions.h"

#include "passes/analysis/ClassHierarchy.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using Take = function_ref<bool()>;

namespace clsc {

static Value zero(OpBuilder &builder, Location loc, Type type) {
  if (cls::isAddress(type))
    return cls::NilOp::create(builder, loc, type);
  return LLVM::ZeroOp::create(builder, loc, type);
}

/// Makes a function return zero at once.
static void emptyFunctions(ModuleOp module, Take take) {
  for (func::FuncOp function : module.getOps<func::FuncOp>()) {
    auto isIdle = llvm::IsaPred<cls::NilOp, LLVM::ZeroOp, func::ReturnOp>;
    if (llvm::all_of(function.getOps(), isIdle) || !take())
      continue;
    function.eraseBody();
    OpBuilder builder = OpBuilder::atBlockEnd(function.addEntryBlock());
    SmallVector<Value> results;
    for (Type type : function.getResultTypes())
      results.push_back(zero(builder, function.getLoc(), type));
    func::ReturnOp::create(builder, function.getLoc(), results);
  }
}

/// Erases the classes, interfaces, globals and functions that nothing names.
static void eraseSymbols(ModuleOp module, Take take) {
  DenseSet<StringAttr> named;
  AttrTypeWalker walker;
  walker.addWalk([&](FlatSymbolRefAttr name) { named.insert(name.getAttr()); });
  module.walk([&](Operation *op) {
    walker.walk(op->getAttrDictionary());
    for (Type type : op->getOperandTypes())
      walker.walk(type);
  });
  for (auto symbol :
       llvm::make_early_inc_range(module.getOps<SymbolOpInterface>()))
    if (!named.contains(symbol.getNameAttr()) && take())
      symbol.erase();
}

/// Makes a method abstract.
static void eraseMethods(ModuleOp module, Take take) {
  MLIRContext *context = module.getContext();
  for (cls::ClassOp klass : module.getOps<cls::ClassOp>()) {
    auto slots = llvm::to_vector(klass.getSlots());
    for (cls::SlotAttr &slot : slots)
      if (slot.getMethod() && take())
        slot = cls::SlotAttr::get(context, slot.getName(), {}, false);
    klass.setSlotsAttr(cls::SlotsAttr::get(context, slots));
  }
}

/// Takes the slots that no op names out of a class and its descendants.
static void eraseSlots(ModuleOp module, Take take) {
  DenseSet<std::pair<Attribute, Attribute>> named;
  module.walk([&](Operation *op) {
    if (isa<cls::MethodAddrOp, cls::MethodCallOp>(op))
      named.insert({op->getAttr("owner"), op->getAttr("slot")});
  });
  ClassHierarchy hierarchy(module);
  for (const ClassInfo &owner : hierarchy.classes()) {
    size_t inherited = owner.parent ? owner.parent->op.getSlots().size() : 0;
    for (size_t index = owner.op.getSlots().size(); index-- > inherited;) {
      if (named.contains(
              {owner.name(), owner.op.getSlots()[index].getName()}) ||
          !take())
        continue;
      for (const ClassInfo &klass : hierarchy.subtree(owner)) {
        auto slots = llvm::to_vector(klass.op.getSlots());
        slots.erase(slots.begin() + index);
        klass.op.setSlotsAttr(cls::SlotsAttr::get(module.getContext(), slots));
      }
    }
  }
}

static void eraseFields(ModuleOp module, Take take) {
  for (cls::ClassOp klass : module.getOps<cls::ClassOp>()) {
    auto kept = llvm::to_vector(klass.getFields());
    llvm::erase_if(kept, [&](cls::FieldAttr) { return take(); });
    klass.setFieldsAttr(cls::FieldsAttr::get(module.getContext(), kept));
  }
}

/// Erases a class, and lets its parent stand for it everywhere.
static void mergeClasses(ModuleOp module, Take take) {
  for (auto klass : llvm::make_early_inc_range(module.getOps<cls::ClassOp>())) {
    FlatSymbolRefAttr parent = klass.getParentAttr();
    if (!parent || !take())
      continue;
    StringAttr merged = klass.getSymNameAttr();
    klass.erase();
    AttrTypeReplacer replacer;
    replacer.addReplacement([&](FlatSymbolRefAttr name) {
      return name.getAttr() == merged ? parent : name;
    });
    replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                          /*replaceLocs=*/false,
                                          /*replaceTypes=*/true);
  }
}

static void eraseImplementations(ModuleOp module, Take take) {
  for (cls::ClassOp klass : module.getOps<cls::ClassOp>()) {
    auto kept = llvm::to_vector(klass.getImplementations());
    llvm::erase_if(kept, [&](cls::ImplementationAttr) { return take(); });
    klass.setImplementationsAttr(
        cls::ImplementationsAttr::get(module.getContext(), kept));
  }
}

/// Clears the addresses in a global or in a VMT's header.
static void eraseAddresses(ModuleOp module, Take take) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](cls::DataAttr data) {
    if (data.getAddresses().empty() || !take())
      return data;
    return cls::DataAttr::get(data.getContext(), data.getSize(),
                              data.getBytes(), {});
  });
  for (Operation &op : module)
    replacer.replaceElementsIn(&op);
}

/// Makes a conditional branch always go one way.
template <unsigned Successor>
static void decideBranches(ModuleOp module, Take take) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](cf::CondBranchOp branch) {
    if (!take())
      return;
    rewriter.setInsertionPoint(branch);
    rewriter.replaceOpWithNewOp<cf::BranchOp>(
        branch, branch->getSuccessor(Successor),
        branch.getSuccessorOperands(Successor).getForwardedOperands());
  });
  (void)simplifyRegions(rewriter, module->getRegions(), /*mergeBlocks=*/false);
}

/// Joins a block to the only one that leads to it.
static void joinBlocks(ModuleOp module, Take take) {
  SmallVector<cf::BranchOp> taken;
  module.walk([&](cf::BranchOp branch) {
    Block *next = branch.getDest();
    if (next != branch->getBlock() && next->getSinglePredecessor() && take())
      taken.push_back(branch);
  });
  PatternRewriter rewriter(module.getContext());
  for (cf::BranchOp branch : taken)
    (void)cf::BranchOp::canonicalize(branch, rewriter);
}

static void eraseHandlers(ModuleOp module, Take take) {
  SmallVector<cls::TryOp> taken;
  module.walk([&](cls::TryOp guard) {
    if (take())
      taken.push_back(guard);
  });
  IRRewriter rewriter(module.getContext());
  for (cls::TryOp guard : taken)
    guard.dissolve(rewriter);
  (void)simplifyRegions(rewriter, module->getRegions(), /*mergeBlocks=*/false);
}

/// Erases an op, and puts zero for its results.
static void eraseOps(ModuleOp module, Take take) {
  IRRewriter rewriter(module.getContext());
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    function.getBody().walk([&](Operation *op) {
      bool isConstant = op->getNumOperands() == 0 && !op->use_empty() &&
                        isMemoryEffectFree(op);
      if (isConstant || op->hasTrait<OpTrait::IsTerminator>() || !take())
        return;
      rewriter.setInsertionPoint(op);
      for (Value result : op->getResults())
        if (!result.use_empty())
          result.replaceAllUsesWith(
              zero(rewriter, op->getLoc(), result.getType()));
      op->erase();
    });
}

ArrayRef<Reduction> reductions() {
  static constexpr Reduction all[] = {
      emptyFunctions, eraseMethods,  eraseImplementations, eraseAddresses,
      eraseSymbols,   eraseHandlers, decideBranches<0>,    decideBranches<1>,
      eraseOps,       eraseSlots,    eraseFields,          mergeClasses,
      joinBlocks};
  return all;
}

} // namespace clsc
