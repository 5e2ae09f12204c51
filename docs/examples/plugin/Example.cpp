// A plugin with a pass, a class analysis and a type-test strategy.

#include "passes/analysis/ClassAnalysis.h"
#include "passes/lowering/TypeTestStrategy.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace clsc;
using namespace mlir;

namespace {

/// Calls the method of the receiver's declared class if no descendant overrides
/// it. That is unsound: a hard cast can give the receiver any class.
struct BindToDeclared : PassWrapper<BindToDeclared, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(BindToDeclared)

  StringRef getArgument() const override { return "bind-to-declared"; }

  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    getOperation().walk([&](cls::MethodCallOp call) { bind(call, program); });
  }

  void bind(cls::MethodCallOp call, const Reachability &program) const {
    const ClassHierarchy &hierarchy = program.hierarchy;
    const ClassInfo *declared =
        hierarchy.declaredClass(call.getReceiver().getType());
    if (!declared)
      return;
    unsigned slot =
        hierarchy.slotIndex(call.getOwnerAttr(), call.getSlotAttr());
    func::FuncOp method = program.function(declared->method(slot));
    if (!method ||
        llvm::any_of(hierarchy.subtree(*declared), [&](const ClassInfo &klass) {
          return klass.method(slot) != declared->method(slot);
        }))
      return;
    remarkPassed(call, getArgument(), "direct", "calls " + method.getSymName());
    OpBuilder builder(call);
    call->replaceAllUsesWith(callDirectly(builder, call.getLoc(), method,
                                          call.getArguments(),
                                          call->getResultTypes()));
    call.erase();
  }
};

/// A value may have any live class that its type allows. It is as unsound as
/// the pass.
struct DeclaredTypeAnalysis : ClassAnalysis {
  using ClassAnalysis::ClassAnalysis;

  PossibleClasses classesOf(Value value) const override {
    const ClassHierarchy &hierarchy = program.hierarchy;
    BitVector classes = program.liveClasses();
    if (const ClassInfo *declared = hierarchy.declaredClass(value.getType()))
      classes &= subtreeSet(hierarchy, *declared);
    return {classes};
  }
};

std::unique_ptr<ClassAnalysis> createAnalysis(const Reachability &program) {
  return std::make_unique<DeclaredTypeAnalysis>(program);
}

/// Looks the answer up in a table with one byte for each class.
struct TableStrategy : TypeTestStrategy {
  Value test(VmtBuilder &builder, Value vmt,
             const ClassSet &set) const override {
    SmallVector<uint32_t> answers(builder.hierarchy.classes().size(), 0);
    for (ClassSet::Range range : set.ranges)
      std::fill(answers.begin() + range.first, answers.begin() + range.end, 1);
    Value answer = lookUpByClass(builder, vmt, answers, /*usual=*/0);
    return arith::TruncIOp::create(builder, builder.getI1Type(), answer);
  }
};

} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Example", "1", [] {
            PassRegistration<BindToDeclared>();
            registerClassAnalysis("declared", createAnalysis);
            registerTypeTestStrategy("table",
                                     std::make_unique<TableStrategy>());
          }};
}
