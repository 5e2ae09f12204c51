// Whether a program passes off other memory as a counted block or an object.

#include "passes/analysis/ForgedBlocks.h"

#include "passes/analysis/Addresses.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace clsc {
namespace {

/// Something that holds a pointer: a value, a function for its result, or a
/// variable or field with an offset in it.
using Holder = std::pair<const void *, int64_t>;

/// Searches back from the uses as a counted block, which are the fewer.
class ForgerySearch {
public:
  ForgerySearch(const Reachability &program, const BitVector &heapClasses)
      : program(program), heapClasses(heapClasses) {}

  Forgeries run();

private:
  std::optional<Holder> holderAt(Value address) const;
  void flow(Holder from, Holder to) { sources[to].push_back(from); }
  void flow(ValueRange from, ValueRange to);
  void flowIntoCall(const void *target, ValueRange arguments,
                    ValueRange results);
  void flowIntoCallee(const void *target, func::FuncOp callee);
  void addIndirectCallees();
  void noteObject(Value object);
  void visit(Operation *op);
  void addSources(SetVector<Holder> &holders);

  const Reachability &program;
  const BitVector &heapClasses;
  DenseMap<Holder, SmallVector<Holder, 1>> sources;
  DenseMap<Holder, Operation *> ownMemory, rawObjects, loads;
  SetVector<Holder> counted, objects;
};

} // namespace

static Holder holderOf(Value value) { return {value.getAsOpaquePointer(), 0}; }
static Holder resultOf(Operation *function) { return {function, 0}; }

std::optional<Holder> ForgerySearch::holderAt(Value address) const {
  auto [base, offset] = splitAddress(address);
  // A local's own holder is its address, so what it holds needs another.
  int64_t inside = offset.value_or(0) + 1;
  if (auto global = base.getDefiningOp<cls::AddressOfOp>())
    return Holder(global.getSymbolAttr().getAsOpaquePointer(), inside);
  if (auto field = base.getDefiningOp<cls::FieldAddrOp>())
    return Holder(program.hierarchy.field(field).getAsOpaquePointer(), inside);
  if (base.getDefiningOp<cls::LocalOp>())
    return Holder(base.getAsOpaquePointer(), inside);
  return std::nullopt;
}

void ForgerySearch::flow(ValueRange from, ValueRange to) {
  for (auto [source, target] : llvm::zip(from, to))
    if (cls::isAddress(target.getType()))
      flow(holderOf(source), holderOf(target));
}

/// `target` stands for all that a call may reach: a slot's name, or null for
/// any function whose address is known. The result has the index -1.
static Holder operandOf(const void *target, size_t count, int64_t index) {
  return {target, -int64_t(count << 16) - index - 2};
}

void ForgerySearch::flowIntoCall(const void *target, ValueRange arguments,
                                 ValueRange results) {
  for (auto [index, argument] : llvm::enumerate(arguments))
    flow(holderOf(argument),
         operandOf(target, arguments.size(), int64_t(index)));
  for (Value result : results)
    flow(operandOf(target, arguments.size(), -1), holderOf(result));
}

void ForgerySearch::flowIntoCallee(const void *target, func::FuncOp callee) {
  if (!callee || callee.isExternal())
    return;
  size_t count = callee.getNumArguments();
  for (BlockArgument parameter : callee.getArguments())
    flow(operandOf(target, count, parameter.getArgNumber()),
         holderOf(parameter));
  flow(resultOf(callee), operandOf(target, count, -1));
}

void ForgerySearch::addIndirectCallees() {
  for (Operation *function : program.escapedFunctions())
    flowIntoCallee(nullptr, cast<func::FuncOp>(function));
  for (unsigned number : program.liveClasses().set_bits()) {
    cls::ClassOp klass = program.hierarchy.classes()[number].op;
    for (cls::SlotAttr slot : klass.getSlots())
      flowIntoCallee(slot.getName().getAsOpaquePointer(),
                     program.function(slot.getMethod()));
    for (cls::ImplementationAttr table : klass.getImplementations())
      for (FlatSymbolRefAttr method : table.getMethods())
        flowIntoCallee(nullptr, program.function(method));
  }
}

void ForgerySearch::noteObject(Value object) {
  if (isa<cls::RefType>(object.getType()) &&
      heapClasses[program.hierarchy.declaredClass(object.getType())->number])
    objects.insert(holderOf(object));
}

void ForgerySearch::visit(Operation *op) {
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](cls::ElementsOp use) {
        counted.insert(holderOf(use.getBlock()));
        flow(use.getBlock(), use.getResult());
      })
      // This finds a variable that is indexed only through a reference to it.
      .Case([&](cls::ReleaseOp release) {
        if (auto load = release.getValue().getDefiningOp<LLVM::LoadOp>())
          counted.insert(holderOf(load));
      })
      .Case<cls::FieldAddrOp, cls::LocalOp, LLVM::AllocaOp>(
          [&](Operation *own) {
            ownMemory[holderOf(own->getResult(0))] = op;
            if (auto field = dyn_cast<cls::FieldAddrOp>(own))
              noteObject(field.getObject());
          })
      .Case([&](cls::CastOp cast) {
        flow(cast.getValue(), cast.getResult());
        noteObject(cast);
        if (isa<cls::RefType>(cast.getValue().getType()))
          rawObjects[holderOf(cast)] = op;
      })
      .Case<cls::AsOp, cls::UpcastOp>([&](Operation *view) {
        flow(view->getOperands(), view->getResults());
      })
      .Case([&](cls::MethodCallOp call) {
        bool isVirtual = program.hierarchy.find(call.getOwnerAttr());
        flowIntoCall(isVirtual ? call.getSlotAttr().getAsOpaquePointer()
                               : nullptr,
                     call.getArguments(), call->getResults());
      })
      .Case([&](cls::CallOp call) {
        flowIntoCall(nullptr, call.getArguments(), call->getResults());
      })
      .Case([&](cls::AddressOfOp address) {
        auto global = program.symbols.lookup<cls::GlobalOp>(
            address.getSymbolAttr().getAttr());
        if (global && !global.getConstant())
          ownMemory[holderOf(address)] = op;
      })
      .Case([&](LLVM::GEPOp step) { flow(step.getBase(), step.getResult()); })
      .Case([&](arith::SelectOp select) {
        flow(select.getTrueValue(), select.getResult());
        flow(select.getFalseValue(), select.getResult());
      })
      .Case([&](LLVM::LoadOp load) {
        if (auto holder = holderAt(load.getAddr())) {
          flow(*holder, holderOf(load));
          loads.try_emplace(*holder, op);
        }
      })
      .Case([&](LLVM::StoreOp store) {
        if (auto holder = holderAt(store.getAddr()))
          flow(holderOf(store.getValue()), *holder);
      })
      .Case([&](func::CallOp call) {
        func::FuncOp callee = program.function(call.getCalleeAttr());
        if (callee.isExternal())
          return;
        flow(call.getOperands(), callee.getArguments());
        for (Value result : call.getResults())
          flow(resultOf(callee), holderOf(result));
      })
      .Case([&](func::ReturnOp exit) {
        for (Value value : exit.getOperands())
          flow(holderOf(value), resultOf(exit->getParentOp()));
      })
      .Case([&](cls::YieldOp yield) {
        flow(yield.getValues(), yield->getParentOp()->getResults());
      })
      .Case([&](BranchOpInterface branch) {
        for (auto [index, successor] : llvm::enumerate(op->getSuccessors()))
          flow(branch.getSuccessorOperands(index).getForwardedOperands(),
               successor->getArguments());
      });
}

void ForgerySearch::addSources(SetVector<Holder> &holders) {
  for (size_t next = 0; next < holders.size();)
    holders.insert_range(sources[holders[next++]]);
}

Forgeries ForgerySearch::run() {
  addIndirectCallees();
  for (func::FuncOp function : program.functions())
    function.walk([&](Operation *op) { visit(op); });
  addSources(counted);
  addSources(objects);

  Forgeries found;
  for (Holder holder : counted)
    if (!found.block)
      found.block = ownMemory.lookup_or(holder, rawObjects.lookup(holder));
  for (Holder holder : objects)
    if (!found.object)
      found.object = ownMemory.lookup_or(
          holder, counted.contains(holder) ? loads.lookup(holder) : nullptr);
  return found;
}

Forgeries findForgeries(const Reachability &program,
                        const BitVector &heapClasses) {
  return ForgerySearch(program, heapClasses).run();
}

} // namespace clsc
