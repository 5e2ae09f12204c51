// Builds the tests and direct calls of a dispatch plan.

#include "dialect/Declare.h"
#include "passes/transforms/Dispatch.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace clsc {
namespace {

class DispatchBuilder {
public:
  DispatchBuilder(Operation *call, const DispatchPlan &plan,
                  SymbolTable &symbols)
      : call(call), plan(plan), symbols(symbols), builder(call),
        loc(call->getLoc()), receiver(call->getOperand(0)),
        pointer(LLVM::LLVMPointerType::get(call->getContext())) {
    if (plan.seesObject)
      receiver = cls::stripCasts(receiver).getDefiningOp()->getOperand(0);
  }

  void build();

private:
  Value buildTest(const DispatchCase &arm);
  SmallVector<Value, 1> buildCall(const DispatchCase &arm);
  void buildArm(const DispatchCase &arm, Block *after);
  func::FuncOp abstractError();

  Operation *call;
  const DispatchPlan &plan;
  SymbolTable &symbols;
  OpBuilder builder;
  Location loc;
  Value receiver;
  Type pointer;
};

} // namespace

Value DispatchBuilder::buildTest(const DispatchCase &arm) {
  if (arm.classes.empty())
    return cls::EqualOp::create(
        builder, loc, receiver,
        cls::AddressOfOp::create(builder, loc, pointer,
                                 func::FuncOp(arm.method).getSymName()));
  if (arm.tableOffset) {
    Value table = LLVM::LoadOp::create(builder, loc, pointer,
                                       castTo(builder, loc, receiver, pointer));
    Value wanted = cls::TableAddrOp::create(
        builder, loc, pointer, arm.classes.front()->op.getSymName(),
        *arm.tableOffset);
    return cls::EqualOp::create(builder, loc, table, wanted);
  }
  SmallVector<Attribute> names;
  for (const ClassInfo *klass : arm.classes)
    names.push_back(klass->name());
  return cls::IsOp::create(builder, loc, receiver, builder.getArrayAttr(names),
                           /*nonnil=*/true, arm.isExact);
}

SmallVector<Value, 1> DispatchBuilder::buildCall(const DispatchCase &arm) {
  SmallVector<Value> arguments(call->getOperands().drop_front());
  if (plan.seesObject)
    arguments[0] = receiver;
  if (arm.tableOffset) {
    Value start =
        LLVM::GEPOp::create(builder, loc, pointer, builder.getI8Type(),
                            castTo(builder, loc, receiver, pointer),
                            ArrayRef<LLVM::GEPArg>{-int32_t(*arm.tableOffset)});
    arguments[0] = cls::CastOp::create(
        builder, loc, cls::RefType::get(arm.classes.front()->name()), start,
        /*proven=*/true);
  }
  return callDirectly(builder, loc, arm.method, arguments,
                      call->getResultTypes());
}

func::FuncOp DispatchBuilder::abstractError() {
  return cls::declareRuntime(symbols, "clsc_abstract_error",
                             builder.getFunctionType({}, {}),
                             {cls::attr::neverReturns, cls::attr::cold});
}

void DispatchBuilder::buildArm(const DispatchCase &arm, Block *after) {
  if (arm.method) {
    cf::BranchOp::create(builder, loc, after, buildCall(arm));
    return;
  }
  func::CallOp::create(builder, loc, abstractError(), ValueRange());
  cls::UnreachableOp::create(builder, loc);
}

void DispatchBuilder::build() {
  ArrayRef<DispatchCase> tested = plan.cases;
  if (plan.isComplete)
    tested = tested.drop_back();
  if (tested.empty() && plan.cases.back().method) {
    call->replaceAllUsesWith(buildCall(plan.cases.back()));
    call->erase();
    return;
  }

  Block *before = call->getBlock();
  Block *after = before->splitBlock(call);
  for (Value result : call->getResults())
    result.replaceAllUsesWith(after->addArgument(result.getType(), loc));
  Block *rest = before;
  uint64_t timesLeft = plan.timesSeen;
  for (const DispatchCase &arm : tested) {
    Block *match = builder.createBlock(after);
    buildArm(arm, after);
    Block *mismatch = builder.createBlock(after);
    builder.setInsertionPointToEnd(std::exchange(rest, mismatch));
    auto branch =
        cf::CondBranchOp::create(builder, loc, buildTest(arm), match, mismatch);
    if (timesLeft > 0) {
      auto percent = int32_t(100 * double(arm.timesSeen) / double(timesLeft));
      branch.setBranchWeights({{percent + 1, 101 - percent}});
      timesLeft -= arm.timesSeen;
    } else if (arm.isLastLikely) {
      branch.setBranchWeights(likelyWeights);
    }
  }
  builder.setInsertionPointToEnd(rest);
  if (plan.isComplete) {
    buildArm(plan.cases.back(), after);
    call->erase();
    return;
  }
  call->moveBefore(
      cf::BranchOp::create(builder, loc, after, call->getResults()));
}

void applyDispatchPlan(Operation *call, const DispatchPlan &plan,
                       SymbolTable &symbols) {
  DispatchBuilder(call, plan, symbols).build();
}

} // namespace clsc
