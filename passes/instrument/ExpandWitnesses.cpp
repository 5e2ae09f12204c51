// Checks at run time that type tests and method calls kept their meaning.

#include "passes/instrument/Passes.h"
#include "passes/instrument/Witnesses.h"
#include "passes/lowering/VmtLayout.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_EXPANDWITNESSES
#include "passes/instrument/Passes.h.inc"

constexpr int mismatchStatus = 70;

namespace {

class WitnessExpander {
public:
  WitnessExpander(ModuleOp module, const ClassHierarchy &hierarchy)
      : builder(module), hierarchy(hierarchy) {}

  LogicalResult run();

private:
  bool isWellFormed(func::CallOp witness, StringRef kind) const;
  Value threadVariable(StringRef name);
  Value message(StringRef problem);
  void failUnless(Value condition, function_ref<Value()> text);
  Value descends(Value vmt, Value ancestor);
  Value isOfClass(func::CallOp witness, Value address);
  Value firstMatch(func::CallOp witness, Value address);
  Value isRight(func::CallOp witness, StringRef kind);
  void expandCall(func::CallOp witness);
  void expandArrival(func::CallOp witness);

  Expander builder;
  const ClassHierarchy &hierarchy;
};

} // namespace

/// No verifier looks at a witness, and a pass may have erased what it names.
bool WitnessExpander::isWellFormed(func::CallOp witness, StringRef kind) const {
  Type operands[] = {builder.pointerType,
                     IntegerType::get(witness.getContext(), 32),
                     builder.pointerType};
  auto type = witness->getAttrOfType<TypeAttr>(witness_attr::type);
  if (!llvm::equal(witness.getOperandTypes(), operands) ||
      witness.getNumResults() != 0 || !type || !cls::isAddress(type.getValue()))
    return false;
  auto classes = witness->getAttrOfType<ArrayAttr>(witness_attr::classes);
  if (classes && !llvm::all_of(classes, [&](Attribute entry) {
        auto name = dyn_cast<FlatSymbolRefAttr>(entry);
        return name && hierarchy.find(name);
      }))
    return false;

  bool isObject = isa<cls::RefType>(type.getValue());
  bool hasVmt = isObject || isa<cls::VmtType>(type.getValue());
  auto methods =
      witness->getAttrOfType<DenseI32ArrayAttr>(witness_attr::methods);
  return llvm::StringSwitch<bool>(kind)
      .Cases({"arrive", "equal"}, true)
      .Cases({"cast", "test", "vmt"}, hasVmt)
      .Case("classify", hasVmt && classes)
      .Case("query", isObject && witness->hasAttrOfType<FlatSymbolRefAttr>(
                                     witness_attr::interface))
      .Case("call", cls::declaredSymbol(type.getValue()) && classes &&
                        !classes.empty() && methods && methods.size() % 3 == 0)
      .Default(false);
}

Value WitnessExpander::threadVariable(StringRef name) {
  if (!builder.symbols().lookup(name)) {
    OpBuilder detached(builder.getContext());
    builder.symbols().insert(cls::GlobalOp::create(
        detached, builder.getUnknownLoc(), name,
        builder.getStringAttr("private"), TypeAttr(), builder.wordSize,
        cls::DataAttr::get(builder.getContext(), builder.wordSize, "", {}),
        /*constant=*/false, /*per_thread=*/true));
  }
  return builder.addressOf(FlatSymbolRefAttr::get(builder.getContext(), name));
}

Value WitnessExpander::message(StringRef problem) {
  std::string position = portablePosition(builder.getLoc());
  std::string text = position + (position.empty() ? "" : ": ") +
                     "error: after optimisation, " + problem.str() + "\n";
  return builder.addressOf(builder.shareText("cls.mismatch", text));
}

/// The program stops at once, so that no handler can hide the fault.
void WitnessExpander::failUnless(Value condition, function_ref<Value()> text) {
  builder.unless(condition, {}, [&] {
    Type integer = builder.getI32Type();
    Value chars = text();
    Value length = builder.callRuntime("strlen", builder.wordType, chars, {});
    builder.callRuntime("write", builder.wordType,
                        {builder.integer(integer, 2), chars, length}, {});
    builder.callRuntime("_exit", {}, builder.integer(integer, mismatchStatus),
                        {});
    return Value();
  });
}

static Value addressOf(Expander &builder, func::CallOp witness) {
  return builder.castTo(
      witness->getAttrOfType<TypeAttr>(witness_attr::type).getValue(),
      witness.getOperand(0));
}

/// Follows the parent links, so that it also checks the strategy in use.
Value WitnessExpander::descends(Value vmt, Value ancestor) {
  Type pointer = builder.pointerType;
  auto define = [&](func::FuncOp self) {
    Value at = self.getArgument(0), wanted = self.getArgument(1);
    Value answer =
        builder.unless(builder.isNil(at), builder.boolean(false), [&] {
          Value isSame = cls::EqualOp::create(builder, at, wanted);
          return builder.unless(isSame, isSame, [&] {
            Value parent =
                builder.loadConstantWord(pointer, at, vmt_word::parent);
            return func::CallOp::create(builder, self,
                                        ValueRange{parent, wanted})
                .getResult(0);
          });
        });
    func::ReturnOp::create(builder, answer);
  };
  func::FuncOp helper = builder.helper(
      "cls.descends",
      builder.getFunctionType({pointer, pointer}, builder.getI1Type()), define);
  Value arguments[] = {builder.pointer(vmt), builder.pointer(ancestor)};
  return func::CallOp::create(builder, helper, arguments).getResult(0);
}

/// `address` is not nil.
Value WitnessExpander::isOfClass(func::CallOp witness, Value address) {
  Value vmt = builder.vmtOf(address);
  auto classes = witness->getAttrOfType<ArrayAttr>(witness_attr::classes);
  if (!classes)
    return descends(vmt, witness.getOperand(2));
  bool isExact =
      witness->getAttr(witness_attr::exact) == builder.getBoolAttr(true);
  Value holds = builder.boolean(false);
  for (auto name : classes.getAsRange<FlatSymbolRefAttr>()) {
    Value listed = cls::VmtAddrOp::create(builder, name);
    holds = arith::OrIOp::create(
        builder, holds,
        isExact ? cls::EqualOp::create(builder, vmt, listed)
                : descends(vmt, listed));
  }
  return holds;
}

Value WitnessExpander::firstMatch(func::CallOp witness, Value address) {
  auto classes = witness->getAttrOfType<ArrayAttr>(witness_attr::classes);
  Value vmt = builder.vmtOf(address);
  auto index = int64_t(classes.size());
  Value place = builder.integer(builder.getI32Type(), index);
  for (Attribute name : llvm::reverse(classes)) {
    Value listed =
        cls::VmtAddrOp::create(builder, cast<FlatSymbolRefAttr>(name));
    place = arith::SelectOp::create(builder, descends(vmt, listed),
                                    builder.integer(place.getType(), --index),
                                    place);
  }
  return place;
}

/// Whether the answer that the program has used is the true one.
Value WitnessExpander::isRight(func::CallOp witness, StringRef kind) {
  Value address = addressOf(builder, witness);
  Value number = witness.getOperand(1), other = witness.getOperand(2);
  if (kind == "vmt")
    return cls::EqualOp::create(builder, builder.vmtOf(address), other);
  if (kind == "query") {
    auto name =
        witness->getAttrOfType<FlatSymbolRefAttr>(witness_attr::interface);
    return cls::EqualOp::create(
        builder, cls::SupportsOp::create(builder, address, name), other);
  }
  if (kind == "classify")
    return builder.compare(arith::CmpIPredicate::eq,
                           firstMatch(witness, address), number);
  Value holds = kind == "equal"
                    ? cls::EqualOp::create(builder, address, other)
                    : builder.unless(builder.isNil(address),
                                     builder.boolean(kind == "cast"), [&] {
                                       return isOfClass(witness, address);
                                     });
  return builder.compare(
      arith::CmpIPredicate::eq,
      arith::ExtUIOp::create(builder, number.getType(), holds), number);
}

void WitnessExpander::expandCall(func::CallOp witness) {
  auto classes = witness->getAttrOfType<ArrayAttr>(witness_attr::classes);
  Value address = addressOf(builder, witness), receiver = address;
  if (isa<cls::InterfaceType>(address.getType())) {
    const ClassInfo &some = hierarchy.get(cast<FlatSymbolRefAttr>(classes[0]));
    receiver = cls::ObjectOfOp::create(
        builder, cls::RefType::get(some.root().name()), address);
  }
  auto equals = [&](Value value, int32_t constant) {
    return builder.compare(arith::CmpIPredicate::eq, value,
                           builder.integer(value.getType(), constant));
  };
  Type number = builder.getI32Type();
  Value none = builder.integer(number, 0);
  Value expected = builder.unless(builder.isNil(receiver), none, [&] {
    Value place = cls::ClassifyOp::create(builder, receiver, classes);
    Value result = none;
    for (ArrayRef<int32_t> rest =
             witness->getAttrOfType<DenseI32ArrayAttr>(witness_attr::methods);
         !rest.empty(); rest = rest.drop_front(3)) {
      Value matches = equals(place, rest[0]);
      if (rest[1] != anyOffset)
        matches = arith::AndIOp::create(
            builder, matches,
            equals(builder.distance(receiver, address), rest[1]));
      result = arith::SelectOp::create(
          builder, matches, builder.integer(number, rest[2]), result);
    }
    return result;
  });
  builder.store(expected, threadVariable("cls.expected_method"));
  builder.store(message("this call ran the wrong method"),
                threadVariable("cls.call_site"));
}

void WitnessExpander::expandArrival(func::CallOp witness) {
  Value variable = threadVariable("cls.expected_method");
  Value none = builder.integer(builder.getI32Type(), 0);
  Value expected = builder.load(none.getType(), variable);
  builder.store(none, variable);
  Value isDirect = builder.compare(arith::CmpIPredicate::eq, expected, none);
  Value isExpected = builder.compare(arith::CmpIPredicate::eq, expected,
                                     witness.getOperand(1));
  failUnless(arith::OrIOp::create(builder, isDirect, isExpected), [&] {
    return builder.load(builder.pointerType, threadVariable("cls.call_site"));
  });
}

LogicalResult WitnessExpander::run() {
  for (Operation *op : collectBackwards<func::CallOp>(builder.module)) {
    auto witness = cast<func::CallOp>(op);
    auto kind = op->getAttrOfType<StringAttr>(witness_attr::kind);
    if (!kind || witness.getCallee() != witnessName)
      continue;
    if (!isWellFormed(witness, kind))
      return op->emitError(
          "this witness is malformed, or names a class that is gone");
    builder.moveTo(op);
    if (kind == "call")
      expandCall(witness);
    else if (kind == "arrive")
      expandArrival(witness);
    else
      failUnless(isRight(witness, kind), [&] {
        return message("this type test gave the wrong answer");
      });
    op->erase();
  }
  return success();
}

namespace {
struct ExpandWitnesses : impl::ExpandWitnessesBase<ExpandWitnesses> {
  void runOnOperation() override {
    WitnessExpander expander(getOperation(), getAnalysis<ClassHierarchy>());
    if (failed(expander.run()))
      signalPassFailure();
  }
};
} // namespace

} // namespace clsc
