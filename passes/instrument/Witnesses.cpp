// Checks at run time that type tests and method calls kept their meaning.

#include "passes/analysis/ClassHierarchy.h"
#include "passes/instrument/Passes.h"
#include "passes/lowering/VmtLayout.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ADDWITNESSES
#define GEN_PASS_DEF_EXPANDWITNESSES
#include "passes/instrument/Passes.h.inc"

// Each witness takes an address, a number and another address.
//
//   test:     the address is of a listed class, or else of the other's class,
//             just if the number is 1.
//   cast:     the same holds, or the address is nil.
//   classify: the number tells the first listed class that the address is of.
//   equal:    the addresses are equal just if the number is 1.
//   vmt:      the other is the address's VMT.
//   query:    the other is what the address gives for the interface.
//   call:     the next method to start is the one that the address's class
//             gives.
//   arrive:   the method with this number starts.
constexpr StringLiteral witnessName = "cls.witness";
constexpr StringLiteral kindAttr = "witness.kind", typeAttr = "witness.type",
                        classesAttr = "witness.classes",
                        exactAttr = "witness.exact",
                        interfaceAttr = "witness.interface",
                        methodsAttr = "witness.methods";
constexpr int mismatchStatus = 70;

namespace {

class WitnessWriter {
public:
  WitnessWriter(ModuleOp module, const ClassHierarchy &hierarchy)
      : builder(module), hierarchy(hierarchy) {}

  void run();

private:
  Operation *add(StringRef kind, Value address, Value number = {},
                 Value other = {});
  int32_t numberOf(FlatSymbolRefAttr method);
  FlatSymbolRefAttr methodOf(const ClassInfo &klass, cls::MethodCallOp call);
  void watch(cls::MethodCallOp call);
  void watchAnswer(Operation *op);

  Expander builder;
  const ClassHierarchy &hierarchy;
  llvm::MapVector<func::FuncOp, int32_t> methods;
};

} // namespace

Operation *WitnessWriter::add(StringRef kind, Value address, Value number,
                              Value other) {
  Type integer = builder.getI32Type();
  if (!number)
    number = builder.integer(integer, 1);
  else if (number.getType() != integer)
    number = arith::ExtUIOp::create(builder, integer, number);
  Value operands[] = {builder.pointer(address), number,
                      other ? builder.pointer(other) : builder.nil()};
  builder.callRuntime(witnessName, {}, operands,
                      {cls::attr::neverRaises, cls::attr::onlyObserves});
  Operation *witness = &*std::prev(builder.getInsertionPoint());
  // The program should be optimised as it would be without witnesses.
  witness->setAttr(cls::attr::onlyObserves, builder.getUnitAttr());
  witness->setAttr(kindAttr, builder.getStringAttr(kind));
  witness->setAttr(typeAttr, TypeAttr::get(address.getType()));
  return witness;
}

/// Zero if there is no body in which to check.
int32_t WitnessWriter::numberOf(FlatSymbolRefAttr method) {
  if (!method)
    return 0;
  auto function = builder.symbols().lookup<func::FuncOp>(method.getAttr());
  if (function.isExternal())
    return 0;
  return methods.try_emplace(function, methods.size() + 1).first->second;
}

/// Null also if the class has several tables that the call may go through.
FlatSymbolRefAttr WitnessWriter::methodOf(const ClassInfo &klass,
                                          cls::MethodCallOp call) {
  unsigned slot = hierarchy.slotIndex(call.getOwnerAttr(), call.getSlotAttr());
  if (const ClassInfo *owner = hierarchy.find(call.getOwnerAttr()))
    return owner->contains(klass) ? klass.method(slot) : nullptr;
  SmallVector<FlatSymbolRefAttr> found;
  for (cls::ImplementationAttr table : klass.op.getImplementations())
    if (slot < table.getMethods().size())
      found.push_back(table.getMethods()[slot]);
  return !found.empty() && llvm::all_equal(found) ? found.front() : nullptr;
}

void WitnessWriter::watch(cls::MethodCallOp call) {
  // Descendants come first, as `cls.classify` takes the first match.
  SmallVector<Attribute> classes;
  SmallVector<int32_t> numbers;
  for (const ClassInfo &klass : llvm::reverse(hierarchy.classes())) {
    FlatSymbolRefAttr method = methodOf(klass, call);
    if (method == (klass.parent ? methodOf(*klass.parent, call) : nullptr))
      continue;
    classes.push_back(klass.name());
    numbers.push_back(numberOf(method));
  }
  if (classes.empty())
    return;
  builder.moveTo(call);
  Operation *witness = add("call", call.getReceiver());
  witness->setAttr(classesAttr, builder.getArrayAttr(classes));
  witness->setAttr(methodsAttr, builder.getDenseI32ArrayAttr(numbers));
}

void WitnessWriter::watchAnswer(Operation *op) {
  builder.setLoc(op->getLoc());
  builder.setInsertionPointAfter(op);
  Value value = op->getOperand(0), answer = op->getResult(0);
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](cls::IsOp test) {
        Operation *witness = add("test", value, answer);
        witness->setAttr(classesAttr, test.getClasses());
        witness->setAttr(exactAttr, builder.getBoolAttr(test.getExact()));
      })
      .Case([&](cls::IsDynamicOp test) {
        add("test", value, answer, test.getVmt());
      })
      .Case([&](cls::AsOp cast) {
        add("cast", value)
            ->setAttr(classesAttr, builder.getArrayAttr(cast.getKlassAttr()));
      })
      .Case(
          [&](cls::AsDynamicOp cast) { add("cast", value, {}, cast.getVmt()); })
      .Case([&](cls::ClassifyOp chain) {
        add("classify", value, answer)
            ->setAttr(classesAttr, chain.getClasses());
      })
      .Case([&](cls::EqualOp equal) {
        if (isa<cls::VmtType>(value.getType()))
          add("equal", value, answer, equal.getRight());
      })
      .Case([&](cls::VmtOfOp /*read*/) { add("vmt", value, {}, answer); })
      .Case([&](cls::SupportsOp query) {
        add("query", value, {}, answer)
            ->setAttr(interfaceAttr, query.getInterfaceAttr());
      });
}

void WitnessWriter::run() {
  Type number = builder.getI32Type();
  for (Operation *op :
       collectBackwards<cls::AsDynamicOp, cls::AsOp, cls::ClassifyOp,
                        cls::EqualOp, cls::IsDynamicOp, cls::IsOp,
                        cls::MethodCallOp, cls::SupportsOp, cls::VmtOfOp>(
           builder.module)) {
    if (auto call = dyn_cast<cls::MethodCallOp>(op))
      watch(call);
    else
      watchAnswer(op);
  }
  for (auto [method, index] : methods) {
    builder.moveTo(&method.front().front());
    add("arrive", builder.nil(), builder.integer(number, index));
  }
}

namespace {

class WitnessExpander {
public:
  WitnessExpander(ModuleOp module, const ClassHierarchy &hierarchy)
      : builder(module), hierarchy(hierarchy) {}

  void run();

private:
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
  return builder.castTo(witness->getAttrOfType<TypeAttr>(typeAttr).getValue(),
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
  auto classes = witness->getAttrOfType<ArrayAttr>(classesAttr);
  if (!classes)
    return descends(vmt, witness.getOperand(2));
  bool isExact = witness->getAttr(exactAttr) == builder.getBoolAttr(true);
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
  auto classes = witness->getAttrOfType<ArrayAttr>(classesAttr);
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
    auto name = witness->getAttrOfType<FlatSymbolRefAttr>(interfaceAttr);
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
  auto classes = witness->getAttrOfType<ArrayAttr>(classesAttr);
  Value receiver = addressOf(builder, witness);
  if (isa<cls::InterfaceType>(receiver.getType())) {
    const ClassInfo &some = hierarchy.get(cast<FlatSymbolRefAttr>(classes[0]));
    receiver = cls::ObjectOfOp::create(
        builder, cls::RefType::get(some.root().name()), receiver);
  }
  Type number = builder.getI32Type();
  Value none = builder.integer(number, 0);
  Value expected = builder.unless(builder.isNil(receiver), none, [&] {
    Value place = cls::ClassifyOp::create(builder, receiver, classes);
    Value result = none;
    for (auto [index, method] :
         llvm::enumerate(witness->getAttrOfType<DenseI32ArrayAttr>(methodsAttr)
                             .asArrayRef()))
      result = arith::SelectOp::create(
          builder,
          builder.compare(arith::CmpIPredicate::eq, place,
                          builder.integer(number, int64_t(index))),
          builder.integer(number, method), result);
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

void WitnessExpander::run() {
  for (Operation *op : collectBackwards<func::CallOp>(builder.module)) {
    auto witness = cast<func::CallOp>(op);
    auto kind = op->getAttrOfType<StringAttr>(kindAttr);
    if (!kind || witness.getCallee() != witnessName)
      continue;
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
}

namespace {

struct AddWitnesses : impl::AddWitnessesBase<AddWitnesses> {
  void runOnOperation() override {
    WitnessWriter(getOperation(), getAnalysis<ClassHierarchy>()).run();
  }
};

struct ExpandWitnesses : impl::ExpandWitnessesBase<ExpandWitnesses> {
  void runOnOperation() override {
    WitnessExpander(getOperation(), getAnalysis<ClassHierarchy>()).run();
  }
};

} // namespace
} // namespace clsc
