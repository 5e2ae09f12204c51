// Turns checks into branches to cold blocks.

#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_LOWERCHECKS
#include "passes/lowering/Passes.h.inc"

namespace {

class CheckExpander {
public:
  explicit CheckExpander(ModuleOp module)
      : builder(module),
        namesPosition(module->hasAttr(cls::attr::faultsNamePosition)) {}

  void lower(Operation *op);

private:
  FlatSymbolRefAttr positionText();
  void fault(Value code, FlatSymbolRefAttr position);
  Block *faultBlock(unsigned code);
  void faultUnless(Value condition, unsigned code);
  Value real(Type type, const APFloat &value);
  Value isFinite(Value value);
  Value floatClass(Value value);
  Value isHarmless(cls::CheckFloatOp op);
  func::FuncOp floatErrorHelper(TypeRange types);
  void lowerFloat(cls::CheckFloatOp op);

  Expander builder;
  const bool namesPosition;
  DenseMap<std::tuple<Region *, unsigned, Attribute>, Block *> faultBlocks;
};

struct LowerChecks : impl::LowerChecksBase<LowerChecks> {
  void runOnOperation() override {
    CheckExpander expander(getOperation());
    for (Operation *op :
         collectBackwards<cls::CheckFloatOp, cls::CheckNilOp, cls::CheckOp>(
             getOperation()))
      expander.lower(op);
  }
};

} // namespace

/// The branch weights of passing and of failing a check.
static constexpr int32_t passingWeights[] = {(1 << 20) - 1, 1};

FlatSymbolRefAttr CheckExpander::positionText() {
  auto position = namesPosition
                      ? builder.getLoc()->findInstanceOf<FileLineColLoc>()
                      : nullptr;
  if (!position)
    return {};
  // Without its folder, the name is the same wherever the compiler runs.
  std::string text =
      (llvm::sys::path::filename(position.getFilename().getValue()) + ":" +
       Twine(position.getLine()) + ":" + Twine(position.getColumn()))
          .str();
  return builder.shareConstant(
      "cls.position",
      cls::DataAttr::get(builder.getContext(), text.size() + 1, text, {}), 1);
}

void CheckExpander::fault(Value code, FlatSymbolRefAttr position) {
  Value text = position ? builder.addressOf(position) : builder.nil();
  builder.callRuntime("clsc_fault", {}, {code, text},
                      {cls::attr::neverReturns, cls::attr::cold});
}

Block *CheckExpander::faultBlock(unsigned code) {
  Region *region = builder.getInsertionBlock()->getParent();
  FlatSymbolRefAttr position = positionText();
  // A debugger has to show the line of the check that failed.
  auto function = region->getParentOfType<func::FuncOp>();
  bool isDebugged =
      function && isa<FusedLocWith<LLVM::DISubprogramAttr>>(function.getLoc());
  Attribute key =
      isDebugged ? LocationAttr(builder.getLoc()) : Attribute(position);
  Block *&block = faultBlocks[{region, code, key}];
  if (block)
    return block;
  OpBuilder::InsertionGuard guard(builder);
  block = builder.createBlock(region, region->end());
  fault(builder.integer(builder.getI32Type(), code), position);
  cls::UnreachableOp::create(builder);
  return block;
}

void CheckExpander::faultUnless(Value condition, unsigned code) {
  Block *fault = faultBlock(code);
  Block *passed = builder.splitBlock();
  cf::CondBranchOp::create(builder, condition, passed, fault, ValueRange(),
                           passingWeights);
}

Value CheckExpander::real(Type type, const APFloat &value) {
  APFloat converted = value;
  bool losesInfo = false;
  converted.convert(cast<FloatType>(type).getFloatSemantics(),
                    APFloat::rmNearestTiesToEven, &losesInfo);
  return arith::ConstantOp::create(builder,
                                   builder.getFloatAttr(type, converted));
}

Value CheckExpander::isFinite(Value value) {
  Value magnitude = LLVM::FAbsOp::create(builder, value);
  return arith::CmpFOp::create(
      builder, arith::CmpFPredicate::ONE, magnitude,
      real(value.getType(), APFloat::getInf(APFloat::IEEEdouble())));
}

/// As `clsc_float_error` numbers them: other, zero, infinite, NaN.
Value CheckExpander::floatClass(Value value) {
  Value result = builder.integer(builder.getI32Type(), 0);
  int64_t number = 0;
  for (llvm::FPClassTest test : {llvm::fcZero, llvm::fcInf, llvm::fcNan}) {
    Value matches =
        LLVM::IsFPClass::create(builder, builder.getI1Type(), value, test);
    result = arith::SelectOp::create(
        builder, matches, builder.integer(result.getType(), ++number), result);
  }
  return result;
}

/// Null if the op has nothing to test.
Value CheckExpander::isHarmless(cls::CheckFloatOp op) {
  if (!op.getInputsOnly())
    return isFinite(op.getValue());
  bool isDivision = op.getOperationKind() == cls::FloatOperation::Divide;
  if (!isDivision && op.getOperationKind() != cls::FloatOperation::Sqrt)
    return {};
  Value input = op.getInputs().back();
  return arith::CmpFOp::create(builder,
                               isDivision ? arith::CmpFPredicate::UNE
                                          : arith::CmpFPredicate::UGE,
                               input, real(input.getType(), APFloat(0.0)));
}

/// Takes the operation, the left and right input, and the result, and gives a
/// fault's code or zero. It leaves the fault to its caller, so that the path
/// which comes back writes nothing and LLVM can keep memory in registers.
func::FuncOp CheckExpander::floatErrorHelper(TypeRange types) {
  std::string name = "cls.float_error";
  for (Type type : types.drop_front())
    llvm::raw_string_ostream(name) << '.' << type;
  const StringRef flags[] = {cls::attr::cold, cls::attr::neverRaises,
                             writesNothingAttr};
  Type code = builder.getI32Type();
  auto define = [&](func::FuncOp function) {
    function.setNoInline(true);
    for (StringRef flag : flags)
      function->setAttr(flag, builder.getUnitAttr());
    Value result = function.getArgument(3);
    Value isNaN = arith::CmpFOp::create(builder, arith::CmpFPredicate::UNO,
                                        result, result);
    Value arguments[] = {
        function.getArgument(0), floatClass(function.getArgument(1)),
        floatClass(function.getArgument(2)),
        arith::ExtUIOp::create(builder, builder.getI32Type(), isNaN)};
    func::ReturnOp::create(
        builder,
        builder.callRuntime("clsc_float_error", code, arguments, flags));
  };
  return builder.helper(name, builder.getFunctionType(types, code), define);
}

void CheckExpander::lowerFloat(cls::CheckFloatOp op) {
  Value harmless = isHarmless(op);
  if (!harmless)
    return;
  Block *before = builder.getInsertionBlock();
  builder.unless(harmless, {}, [&] {
    Value arguments[] = {
        builder.integer(builder.getI32Type(),
                        static_cast<int64_t>(op.getOperationKind())),
        op.getInputs().front(), op.getInputs().back(), op.getValue()};
    Value code =
        func::CallOp::create(builder, floatErrorHelper(ValueRange(arguments)),
                             arguments)
            .getResult(0);
    Value isMasked = builder.compare(arith::CmpIPredicate::eq, code,
                                     builder.integer(code.getType(), 0));
    return builder.unless(isMasked, {}, [&] {
      fault(code, positionText());
      return Value();
    });
  });
  cast<cf::CondBranchOp>(before->back()).setBranchWeights(passingWeights);
}

void CheckExpander::lower(Operation *op) {
  builder.moveTo(op);
  if (auto check = dyn_cast<cls::CheckOp>(op))
    faultUnless(check.getCondition(), check.getCode());
  else if (auto check = dyn_cast<cls::CheckNilOp>(op))
    faultUnless(builder.negate(builder.isNil(check.getAddress())),
                cls::nilAccessFault);
  else
    lowerFloat(cast<cls::CheckFloatOp>(op));
  builder.replace(op);
}

} // namespace clsc
