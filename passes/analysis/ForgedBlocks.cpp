// Where a program passes off other memory as a counted block or an object.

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

using Edges = DenseMap<Holder, SmallVector<Holder, 1>>;
using Use = std::pair<Operation *, Holder>;

class ForgerySearch {
public:
  ForgerySearch(const Reachability &program, const BitVector &heapClasses)
      : program(program), heapClasses(heapClasses) {}

  Forgeries run();

private:
  std::optional<Holder> holderAt(Value address) const;
  void flow(Holder from, Holder to) {
    sources[to].push_back(from);
    targets[from].push_back(to);
  }
  void flow(ValueRange from, ValueRange to);
  void flowIntoCall(const void *target, ValueRange arguments,
                    ValueRange results);
  void flowIntoCallee(const void *target, func::FuncOp callee);
  void addIndirectCallees();
  void noteObject(Operation *use, Value object);
  void visit(Operation *op);
  DenseSet<Operation *> usesReached(SetVector<Holder> from, ArrayRef<Use> uses);

  const Reachability &program;
  const BitVector &heapClasses;
  Edges sources, targets;
  SetVector<Holder> ownMemory, rawObjects, loaded, counted;
  std::vector<Use> blockUses, objectUses;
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
    if (cls::isAddress(argument.getType()))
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

void ForgerySearch::noteObject(Operation *use, Value object) {
  const ClassInfo *declared = program.hierarchy.declaredClass(object.getType());
  if (isa<cls::RefType>(object.getType()) && declared &&
      heapClasses[declared->number])
    objectUses.emplace_back(use, holderOf(object));
}

void ForgerySearch::visit(Operation *op) {
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](cls::ElementsOp use) {
        counted.insert(holderOf(use.getBlock()));
        blockUses.emplace_back(op, holderOf(use.getBlock()));
        flow(use.getBlock(), use.getResult());
      })
      // This finds a variable that is indexed only through a reference to it.
      .Case([&](cls::ReleaseOp release) {
        if (auto load = release.getValue().getDefiningOp<LLVM::LoadOp>())
          counted.insert(holderOf(load));
      })
      .Case<cls::FieldAddrOp, cls::LocalOp, LLVM::AllocaOp>(
          [&](Operation *own) {
            ownMemory.insert(holderOf(own->getResult(0)));
            if (auto field = dyn_cast<cls::FieldAddrOp>(own))
              noteObject(op, field.getObject());
          })
      .Case([&](cls::CastOp cast) {
        flow(cast.getValue(), cast.getResult());
        noteObject(op, cast);
        if (isa<cls::RefType>(cast.getValue().getType()) &&
            isa<LLVM::LLVMPointerType>(cast.getType()))
          rawObjects.insert(holderOf(cast));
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
          ownMemory.insert(holderOf(address));
      })
      .Case([&](LLVM::GEPOp step) { flow(step.getBase(), step.getResult()); })
      .Case([&](arith::SelectOp select) {
        flow(select.getTrueValue(), select.getResult());
        flow(select.getFalseValue(), select.getResult());
      })
      .Case([&](LLVM::LoadOp load) {
        if (auto holder = holderAt(load.getAddr());
            holder && cls::isAddress(load.getType())) {
          flow(*holder, holderOf(load));
          loaded.insert(*holder);
        }
      })
      .Case([&](LLVM::StoreOp store) {
        if (auto holder = holderAt(store.getAddr());
            holder && cls::isAddress(store.getValue().getType()))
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

static void close(SetVector<Holder> &holders, Edges &edges) {
  for (size_t next = 0; next < holders.size();)
    if (auto found = edges.find(holders[next++]); found != edges.end())
      holders.insert_range(found->second);
}

DenseSet<Operation *> ForgerySearch::usesReached(SetVector<Holder> from,
                                                 ArrayRef<Use> uses) {
  close(from, targets);
  DenseSet<Operation *> reached;
  for (auto [op, holder] : uses)
    if (from.contains(holder))
      reached.insert(op);
  return reached;
}

Forgeries ForgerySearch::run() {
  addIndirectCallees();
  for (func::FuncOp function : program.functions())
    function.walk([&](Operation *op) { visit(op); });
  close(counted, sources);

  SetVector<Holder> noBlocks = ownMemory, noObjects = ownMemory;
  noBlocks.insert_range(rawObjects);
  for (Holder variable : loaded)
    if (counted.contains(variable))
      noObjects.insert(variable);
  return {usesReached(std::move(noBlocks), blockUses),
          usesReached(std::move(noObjects), objectUses)};
}

Forgeries findForgeries(const Reachability &program,
                        const BitVector &heapClasses) {
  return ForgerySearch(program, heapClasses).run();
}

} // namespace clsc
