// A plugin with one pass and one type-test strategy.

#include "dialect/Ops.h"
#include "passes/lowering/TypeTestStrategy.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace clsc;
using namespace mlir;

namespace {

/// Counts the method calls that are not direct.
struct CountDispatch : PassWrapper<CountDispatch, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CountDispatch)

  StringRef getArgument() const override { return "count-dispatch"; }

  void runOnOperation() override {
    unsigned calls = 0;
    getOperation().walk([&](cls::MethodCallOp) { ++calls; });
    llvm::errs() << calls << " dispatched calls, "
                 << getAnalysis<ClassHierarchy>().classes().size()
                 << " classes\n";
    markAllAnalysesPreserved();
  }
};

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
            PassRegistration<CountDispatch>();
            registerTypeTestStrategy("table",
                                     std::make_unique<TableStrategy>());
          }};
}
