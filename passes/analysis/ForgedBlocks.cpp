// Whether a program passes off its own memory as a counted block.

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
  explicit ForgerySearch(const Reachability &program) : program(program) {}

  Operation *run();

private:
  std::optional<Holder> holderAt(Value address) const;
  void flow(Holder from, Holder to) { sources[to].push_back(from); }
  void flow(ValueRange from, ValueRange to);
  void visit(Operation *op);

  const Reachability &program;
  DenseMap<Holder, SmallVector<Holder, 1>> sources;
  DenseMap<Holder, Operation *> ownMemory;
  SetVector<Holder> counted;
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
    if (isa<LLVM::LLVMPointerType>(target.getType()))
      flow(holderOf(source), holderOf(target));
}

void ForgerySearch::visit(Operation *op) {
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](cls::ElementsOp use) {
        counted.insert(holderOf(use.getBlock()));
      })
      // This finds a variable that is indexed only through a reference to it.
      .Case([&](cls::ReleaseOp release) {
        if (auto load = release.getValue().getDefiningOp<LLVM::LoadOp>())
          counted.insert(holderOf(load));
      })
      .Case<cls::FieldAddrOp, cls::LocalOp, LLVM::AllocaOp>(
          [&](Operation *own) { ownMemory[holderOf(own->getResult(0))] = op; })
      .Case([&](cls::CastOp cast) {
        if (isa<cls::RefType>(cast.getValue().getType()))
          ownMemory[holderOf(cast)] = op;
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
        if (auto holder = holderAt(load.getAddr()))
          flow(*holder, holderOf(load));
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

Operation *ForgerySearch::run() {
  for (func::FuncOp function : program.functions())
    function.walk([&](Operation *op) { visit(op); });
  for (size_t next = 0; next < counted.size();) {
    Holder holder = counted[next++];
    if (Operation *source = ownMemory.lookup(holder))
      return source;
    counted.insert_range(sources[holder]);
  }
  return nullptr;
}

Operation *findForgedBlock(const Reachability &program) {
  return ForgerySearch(program).run();
}

} // namespace clsc
