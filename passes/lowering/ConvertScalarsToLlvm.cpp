// Converts `arith`, `math` and `cf` to the LLVM dialect.

#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

#include "mlir/Conversion/ArithCommon/AttrToLLVMConverter.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_CONVERTSCALARSTOLLVM
#include "passes/lowering/Passes.h.inc"

/// Builds the op that replaces `op`, or gives null.
using Swap = Operation *(*)(OpBuilder & builder, Operation *op);

template <typename From, typename To>
static Operation *swapTwin(OpBuilder &builder, Operation *op) {
  auto from = cast<From>(op);
  if constexpr (requires { from.getRoundingmode(); })
    if (from.getRoundingmode())
      return nullptr;
  To to = To::create(builder, op->getLoc(), op->getResultTypes(),
                     op->getOperands(), ArrayRef<NamedAttribute>());
  if constexpr (requires { from.getOverflowFlags(); })
    to.setOverflowFlags(
        arith::convertArithOverflowFlagsToLLVM(from.getOverflowFlags()));
  if constexpr (
      requires { to.setFastmathFlags(LLVM::FastmathFlags::none); } &&
      requires { from.getFastMathFlagsAttr(); })
    if (arith::FastMathFlagsAttr flags = from.getFastMathFlagsAttr())
      to.setFastmathFlags(
          arith::convertArithFastMathFlagsToLLVM(flags.getValue()));
  return to;
}

static Operation *swapConstant(OpBuilder &builder, Operation *op) {
  auto constant = cast<arith::ConstantOp>(op);
  return LLVM::ConstantOp::create(builder, op->getLoc(), constant.getType(),
                                  constant.getValue());
}

/// Both dialects number their predicates alike.
template <typename From, typename To, typename Predicate>
static Operation *swapComparison(OpBuilder &builder, Operation *op) {
  auto from = cast<From>(op);
  return To::create(builder, op->getLoc(),
                    static_cast<Predicate>(from.getPredicate()), from.getLhs(),
                    from.getRhs());
}

static Operation *swapBranch(OpBuilder &builder, Operation *op) {
  return LLVM::BrOp::create(builder, op->getLoc(), op->getOperands(),
                            op->getSuccessor(0));
}

static Operation *swapCondBranch(OpBuilder &builder, Operation *op) {
  auto from = cast<cf::CondBranchOp>(op);
  auto to =
      LLVM::CondBrOp::create(builder, op->getLoc(), from.getCondition(),
                             from.getTrueDest(), from.getTrueDestOperands(),
                             from.getFalseDest(), from.getFalseDestOperands());
  to.setBranchWeightsAttr(from.getBranchWeightsAttr());
  return to;
}

static Operation *swapSwitch(OpBuilder &builder, Operation *op) {
  auto from = cast<cf::SwitchOp>(op);
  return LLVM::SwitchOp::create(
      builder, op->getLoc(), from.getFlag(), from.getDefaultDestination(),
      from.getDefaultOperands(), from.getCaseValuesAttr(),
      from.getCaseDestinations(),
      llvm::to_vector_of<ValueRange>(from.getCaseOperands()));
}

template <typename From, typename To>
static std::pair<TypeID, Swap> twin() {
  return {TypeID::get<From>(), swapTwin<From, To>};
}

static DenseMap<TypeID, Swap> makeSwaps() {
  using namespace arith;
  const std::pair<TypeID, Swap> swaps[] = {
      {TypeID::get<ConstantOp>(), swapConstant},
      {TypeID::get<CmpIOp>(),
       swapComparison<CmpIOp, LLVM::ICmpOp, LLVM::ICmpPredicate>},
      {TypeID::get<CmpFOp>(),
       swapComparison<CmpFOp, LLVM::FCmpOp, LLVM::FCmpPredicate>},
      {TypeID::get<cf::BranchOp>(), swapBranch},
      {TypeID::get<cf::CondBranchOp>(), swapCondBranch},
      {TypeID::get<cf::SwitchOp>(), swapSwitch},
      twin<AddFOp, LLVM::FAddOp>(),
      twin<AddIOp, LLVM::AddOp>(),
      twin<AndIOp, LLVM::AndOp>(),
      twin<BitcastOp, LLVM::BitcastOp>(),
      twin<DivFOp, LLVM::FDivOp>(),
      twin<DivSIOp, LLVM::SDivOp>(),
      twin<DivUIOp, LLVM::UDivOp>(),
      twin<ExtFOp, LLVM::FPExtOp>(),
      twin<ExtSIOp, LLVM::SExtOp>(),
      twin<ExtUIOp, LLVM::ZExtOp>(),
      twin<FPToSIOp, LLVM::FPToSIOp>(),
      twin<FPToUIOp, LLVM::FPToUIOp>(),
      twin<MinUIOp, LLVM::UMinOp>(),
      twin<MulFOp, LLVM::FMulOp>(),
      twin<MulIOp, LLVM::MulOp>(),
      twin<NegFOp, LLVM::FNegOp>(),
      twin<OrIOp, LLVM::OrOp>(),
      twin<RemSIOp, LLVM::SRemOp>(),
      twin<RemUIOp, LLVM::URemOp>(),
      twin<SelectOp, LLVM::SelectOp>(),
      twin<ShLIOp, LLVM::ShlOp>(),
      twin<ShRSIOp, LLVM::AShrOp>(),
      twin<ShRUIOp, LLVM::LShrOp>(),
      twin<SIToFPOp, LLVM::SIToFPOp>(),
      twin<SubFOp, LLVM::FSubOp>(),
      twin<SubIOp, LLVM::SubOp>(),
      twin<TruncFOp, LLVM::FPTruncOp>(),
      twin<TruncIOp, LLVM::TruncOp>(),
      twin<UIToFPOp, LLVM::UIToFPOp>(),
      twin<XOrIOp, LLVM::XOrOp>(),
      twin<math::AbsFOp, LLVM::FAbsOp>(),
      twin<math::SqrtOp, LLVM::SqrtOp>(),
  };
  return {std::begin(swaps), std::end(swaps)};
}

static bool hasLlvmTypes(Operation *op) {
  auto isPlain = [](Type type) {
    return type.isSignlessInteger() || LLVM::isCompatibleType(type);
  };
  return llvm::all_of(op->getOperandTypes(), isPlain) &&
         llvm::all_of(op->getResultTypes(), isPlain);
}

static LogicalResult convertRest(MLIRContext &context,
                                 ArrayRef<Operation *> ops) {
  LLVMTypeConverter types(&context);
  RewritePatternSet patterns(&context);
  arith::populateArithToLLVMConversionPatterns(types, patterns);
  populateMathToLLVMConversionPatterns(types, patterns);
  return applyFullConversion(ops, LLVMConversionTarget(context),
                             std::move(patterns));
}

namespace {
struct ConvertScalarsToLlvm
    : impl::ConvertScalarsToLlvmBase<ConvertScalarsToLlvm> {
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    // The translation to LLVM IR needs each definition before its uses, which
    // unreachable blocks do not promise.
    (void)eraseUnreachableBlocks(rewriter, getOperation()->getRegions());

    DenseMap<TypeID, Swap> swaps = makeSwaps();
    SmallVector<Operation *> rest;
    getOperation().getBody()->walk([&](Operation *op) {
      if (isa_and_present<LLVM::LLVMDialect>(op->getDialect()))
        return;
      Swap swap = swaps.lookup(op->getName().getTypeID());
      rewriter.setInsertionPoint(op);
      Operation *swapped =
          swap && hasLlvmTypes(op) ? swap(rewriter, op) : nullptr;
      if (!swapped)
        return rest.push_back(op);
      op->replaceAllUsesWith(swapped);
      op->erase();
    });
    if (!rest.empty() && failed(convertRest(getContext(), rest)))
      signalPassFailure();
  }
};
} // namespace

} // namespace clsc
