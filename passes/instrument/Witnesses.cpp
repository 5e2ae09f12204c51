// Checks at run time that type tests and method calls kept their meaning.

#include "passes/analysis/ClassHierarchy.h"
#include "passes/instrument/Passes.h"
#include "passes/lowering/Expander.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ADDWITNESSES
#define GEN_PASS_DEF_EXPANDWITNESSES
#include "passes/instrument/Passes.h.inc"

// Each witness takes an address and a number.
//
//   test:   the address is of a listed class just if the number is 1.
//   cast:   the address is nil or of the listed class.
//   call:   the next method to start is the one that the address's class gives.
//   arrive: the method with this number starts.
constexpr StringLiteral witnessName = "cls.witness";
constexpr StringLiteral kindAttr = "witness.kind", typeAttr = "witness.type",
                        classesAttr = "witness.classes",
                        exactAttr = "witness.exact",
                        methodsAttr = "witness.methods";
constexpr int mismatchStatus = 70;

namespace {

class WitnessWriter {
public:
  WitnessWriter(ModuleOp module, const ClassHierarchy &hierarchy)
      : builder(module), hierarchy(hierarchy) {}

  void run();

private:
  Operation *add(StringRef kind, Value address, Value number);
  int32_t numberOf(FlatSymbolRefAttr method);
  FlatSymbolRefAttr methodOf(const ClassInfo &klass, cls::MethodCallOp call);
  void watch(cls::MethodCallOp call);

  Expander builder;
  const ClassHierarchy &hierarchy;
  llvm::MapVector<func::FuncOp, int32_t> methods;
};

} // namespace

Operation *WitnessWriter::add(StringRef kind, Value address, Value number) {
  builder.callRuntime(witnessName, {}, {builder.pointer(address), number},
                      {cls::attr::neverRaises});
  Operation *witness = &*std::prev(builder.getInsertionPoint());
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
  Operation *witness =
      add("call", call.getReceiver(), builder.integer(builder.getI32Type(), 0));
  witness->setAttr(classesAttr, builder.getArrayAttr(classes));
  witness->setAttr(methodsAttr, builder.getDenseI32ArrayAttr(numbers));
}

void WitnessWriter::run() {
  Type number = builder.getI32Type();
  for (Operation *op :
       collectBackwards<cls::AsOp, cls::IsOp, cls::MethodCallOp>(
           builder.module)) {
    builder.setLoc(op->getLoc());
    builder.setInsertionPointAfter(op);
    if (auto test = dyn_cast<cls::IsOp>(op)) {
      Operation *witness = add("test", test.getValue(),
                               arith::ExtUIOp::create(builder, number, test));
      witness->setAttr(classesAttr, test.getClasses());
      witness->setAttr(exactAttr, builder.getBoolAttr(test.getExact()));
    } else if (auto cast = dyn_cast<cls::AsOp>(op)) {
      add("cast", cast.getObject(), builder.integer(number, 1))
          ->setAttr(classesAttr, builder.getArrayAttr(cast.getKlassAttr()));
    } else {
      watch(llvm::cast<cls::MethodCallOp>(op));
    }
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
  void expandTest(func::CallOp witness, bool allowsNil);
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
  std::string text;
  llvm::raw_string_ostream stream(text);
  if (auto at = builder.getLoc()->findInstanceOf<FileLineColLoc>())
    stream << llvm::sys::path::filename(at.getFilename()) << ':' << at.getLine()
           << ':' << at.getColumn() << ": ";
  stream << "error: after optimisation, " << problem << '\n';
  return builder.addressOf(builder.shareConstant(
      "cls.mismatch",
      cls::DataAttr::get(builder.getContext(), text.size() + 1, text, {}), 1));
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

void WitnessExpander::expandTest(func::CallOp witness, bool allowsNil) {
  Value address = addressOf(builder, witness);
  Value holds = cls::IsOp::create(
      builder, address, witness->getAttrOfType<ArrayAttr>(classesAttr),
      /*nonnil=*/false,
      witness->getAttr(exactAttr) == builder.getBoolAttr(true));
  if (allowsNil)
    holds = arith::OrIOp::create(builder, holds, builder.isNil(address));
  Value answer = arith::ExtUIOp::create(builder, builder.getI32Type(), holds);
  failUnless(
      builder.compare(arith::CmpIPredicate::eq, answer, witness.getOperand(1)),
      [&] { return message("this type test gave the wrong answer"); });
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
  Value isRight = builder.compare(arith::CmpIPredicate::eq, expected,
                                  witness.getOperand(1));
  failUnless(arith::OrIOp::create(builder, isDirect, isRight), [&] {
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
      expandTest(witness, kind == "cast");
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
