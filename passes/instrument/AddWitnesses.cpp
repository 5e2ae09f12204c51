// Records what each type test and method call should do.

#include "passes/instrument/Passes.h"
#include "passes/instrument/Witnesses.h"
#include "passes/lowering/VmtLayout.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ADDWITNESSES
#include "passes/instrument/Passes.h.inc"

namespace {

/// What a call runs on one class, by the offset of the interface.
using Targets = SmallVector<std::pair<int32_t, FlatSymbolRefAttr>, 1>;

class WitnessWriter {
public:
  WitnessWriter(ModuleOp module, const ClassHierarchy &hierarchy)
      : builder(module, hierarchy), hierarchy(hierarchy) {}

  void run();

private:
  Operation *add(StringRef kind, Value address, Value number = {},
                 Value other = {});
  int32_t numberOf(FlatSymbolRefAttr method);
  Targets targetsOf(const ClassInfo &klass, cls::MethodCallOp call) const;
  void watch(cls::MethodCallOp call);
  void watchAnswer(Operation *op);

  VmtBuilder builder;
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
  witness->setAttr(witness_attr::kind, builder.getStringAttr(kind));
  witness->setAttr(witness_attr::type, TypeAttr::get(address.getType()));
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

Targets WitnessWriter::targetsOf(const ClassInfo &klass,
                                 cls::MethodCallOp call) const {
  unsigned slot = hierarchy.slotIndex(call.getOwnerAttr(), call.getSlotAttr());
  if (const ClassInfo *owner = hierarchy.find(call.getOwnerAttr())) {
    if (!owner->contains(klass) || !klass.method(slot))
      return {};
    return {{anyOffset, klass.method(slot)}};
  }
  // After a hard cast, the call may go through the table of another interface.
  SmallVector<FlatSymbolRefAttr> inAnyTable;
  Targets targets;
  for (const InterfaceTable &table : builder.tables(klass)) {
    cls::ImplementationAttr entry = table.implementation;
    if (slot >= entry.getMethods().size())
      continue;
    inAnyTable.push_back(entry.getMethods()[slot]);
    if (hierarchy.extends(entry.getInterface(), call.getOwnerAttr()))
      targets.emplace_back(entry.getOffset(), inAnyTable.back());
  }
  if (!inAnyTable.empty() && llvm::all_equal(inAnyTable))
    return {{anyOffset, inAnyTable.front()}};
  return targets;
}

void WitnessWriter::watch(cls::MethodCallOp call) {
  // Descendants come first, as `cls.classify` takes the first match.
  SmallVector<Attribute> classes;
  SmallVector<int32_t> numbers;
  for (const ClassInfo &klass : llvm::reverse(hierarchy.classes())) {
    Targets targets = targetsOf(klass, call);
    if (targets == (klass.parent ? targetsOf(*klass.parent, call) : Targets()))
      continue;
    for (auto [offset, method] : targets)
      numbers.append({int32_t(classes.size()), offset, numberOf(method)});
    classes.push_back(klass.name());
  }
  if (classes.empty())
    return;
  builder.moveTo(call);
  Operation *witness = add("call", call.getReceiver());
  witness->setAttr(witness_attr::classes, builder.getArrayAttr(classes));
  witness->setAttr(witness_attr::methods,
                   builder.getDenseI32ArrayAttr(numbers));
}

void WitnessWriter::watchAnswer(Operation *op) {
  builder.setLoc(op->getLoc());
  builder.setInsertionPointAfter(op);
  Value value = op->getOperand(0), answer = op->getResult(0);
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](cls::IsOp test) {
        Operation *witness = add("test", value, answer);
        witness->setAttr(witness_attr::classes, test.getClasses());
        witness->setAttr(witness_attr::exact,
                         builder.getBoolAttr(test.getExact()));
      })
      .Case([&](cls::IsDynamicOp test) {
        add("test", value, answer, test.getVmt());
      })
      .Case([&](cls::AsOp cast) {
        add("cast", value)
            ->setAttr(witness_attr::classes,
                      builder.getArrayAttr(cast.getKlassAttr()));
      })
      .Case(
          [&](cls::AsDynamicOp cast) { add("cast", value, {}, cast.getVmt()); })
      .Case([&](cls::ClassifyOp chain) {
        add("classify", value, answer)
            ->setAttr(witness_attr::classes, chain.getClasses());
      })
      .Case([&](cls::EqualOp equal) {
        if (isa<cls::VmtType>(value.getType()))
          add("equal", value, answer, equal.getRight());
      })
      .Case([&](cls::VmtOfOp /*read*/) { add("vmt", value, {}, answer); })
      .Case([&](cls::SupportsOp query) {
        add("query", value, {}, answer)
            ->setAttr(witness_attr::interface, query.getInterfaceAttr());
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
struct AddWitnesses : impl::AddWitnessesBase<AddWitnesses> {
  void runOnOperation() override {
    WitnessWriter(getOperation(), getAnalysis<ClassHierarchy>()).run();
  }
};
} // namespace

} // namespace clsc
