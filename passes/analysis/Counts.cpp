// Who may see a reference count, and who is sure to hold a reference.

#include "passes/analysis/Counts.h"

#include "passes/analysis/Addresses.h"
#include "passes/analysis/Exceptions.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace clsc {

/// How many blocks of a clean-up are searched for a release.
constexpr unsigned maxCleanupBlocks = 64;

/// Whether `op` uses the count that an interface's own method gives.
static bool takesCount(Operation *op, const Reachability &program) {
  if (op->use_empty())
    return false;
  if (auto call = dyn_cast<func::CallOp>(op))
    return call.getResult(0).getType().isInteger() &&
           program.function(call.getCalleeAttr())
               ->hasAttr(cls::attr::ownsCount);
  if (!isa<cls::MethodAddrOp, cls::MethodCallOp>(op) ||
      !isa<cls::InterfaceType>(op->getOperand(0).getType()))
    return false;
  unsigned index =
      program.hierarchy.slotIndex(op->getAttrOfType<FlatSymbolRefAttr>("owner"),
                                  op->getAttrOfType<StringAttr>("slot"));
  return index == cls::InterfaceOp::retainMethod ||
         index == cls::InterfaceOp::releaseMethod;
}

CountAnalysis::CountAnalysis(const Reachability &program)
    : program(program), quiet(program.hierarchy.classes().size()) {
  SetVector<Value> retainedParameters;
  for (func::FuncOp function : program.functions()) {
    auto &fields =
        function->hasAttr(cls::attr::ownsCount) ? countFields : otherFields;
    function.walk([&](Operation *op) {
      if (auto call = dyn_cast<func::CallOp>(op))
        calls[program.function(call.getCalleeAttr())].push_back(call);
      else if (auto field = dyn_cast<cls::FieldAddrOp>(op))
        fields.insert({field.getOwnerAttr(), field.getFieldAttr()});
      else if (auto retain = dyn_cast<cls::RetainOp>(op);
               retain &&
               llvm::is_contained(function.getArguments(), retain.getValue()))
        retainedParameters.insert(retain.getValue());
      readsInterfaceCount |= &fields == &otherFields && takesCount(op, program);
      if (seesCountsItself(op))
        seeing.insert(function);
    });
  }
  findSeeingFunctions();
  findHeldParameters(std::move(retainedParameters));
  findQuietClasses();
}

bool CountAnalysis::seesCountsItself(Operation *op) const {
  if (auto call = dyn_cast<func::CallOp>(op)) {
    func::FuncOp callee = program.function(call.getCalleeAttr());
    return callee.isExternal() && !callee->hasAttr(cls::attr::keepsCounts) &&
           !call->hasAttr(cls::attr::onlyObserves);
  }
  if (isa<cls::RetainOp>(op))
    return cls::mayRaise(op);
  return isa<CallOpInterface, cls::MethodCallOp, cls::ReleaseOp,
             LLVM::AtomicCmpXchgOp, LLVM::AtomicRMWOp, LLVM::FenceOp,
             LLVM::InlineAsmOp>(op);
}

void CountAnalysis::findSeeingFunctions() {
  for (size_t next = 0; next < seeing.size();)
    for (func::CallOp call : calls[seeing[next++]])
      seeing.insert(call->getParentOfType<func::FuncOp>());
}

bool CountAnalysis::maySeeCounts(Operation *op) const {
  if (auto attempt = dyn_cast<cls::TryOp>(op))
    return llvm::any_of(attempt.getBody().getOps(),
                        [&](Operation &inner) { return maySeeCounts(&inner); });
  auto call = dyn_cast<func::CallOp>(op);
  return seesCountsItself(op) ||
         (call && seeing.contains(program.function(call.getCalleeAttr())));
}

/// Whether every way on from an edge releases one of `names` before it retains
/// one. The reference that it drops must then exist already.
static bool willRelease(BranchOpInterface branch, unsigned edge,
                        SmallVector<Value, 2> names, unsigned &budget) {
  if (budget-- == 0)
    return false;
  Block *block = branch->getSuccessor(edge);
  SmallVector<Value, 2> passed;
  for (auto [operand, argument] :
       llvm::zip(branch.getSuccessorOperands(edge).getForwardedOperands(),
                 block->getArguments()))
    if (llvm::is_contained(names, cls::stripCasts(operand)))
      passed.push_back(argument);
  llvm::erase_if(names, [&](Value name) {
    return llvm::is_contained(block->getArguments(), name);
  });
  names.append(passed);

  Operation *first = nullptr;
  block->walk([&](Operation *op) {
    if (!isa<cls::ReleaseOp, cls::RetainOp>(op) ||
        !llvm::is_contained(names, cls::stripCasts(op->getOperand(0))))
      return WalkResult::advance();
    first = op;
    return WalkResult::interrupt();
  });
  if (first)
    return isa<cls::ReleaseOp>(first) &&
           (first->getBlock() == block || first->getBlock()->isEntryBlock());
  auto next = dyn_cast<BranchOpInterface>(block->back());
  if (!next)
    return false;
  unsigned edges = isa<cls::TryOp>(next) ? 1 : next->getNumSuccessors();
  return llvm::all_of(llvm::seq(edges), [&](unsigned index) {
    return willRelease(next, index, names, budget);
  });
}

/// Whether `value` is still in a counted variable that no callee can change.
static bool isInOwnVariable(Value value, Operation *call,
                            const Reachability &program) {
  auto load = value.getDefiningOp<LLVM::LoadOp>();
  if (!load || !load.getAddr().getDefiningOp<cls::LocalOp>())
    return false;
  for (Operation *op = load->getNextNode(); !op || !op->isAncestor(call);
       op = op->getNextNode())
    if (!op || !(isa<LLVM::LoadOp>(op) || isPure(op)))
      return false;
  bool isCounted = false;
  for (OpOperand &use : load.getAddr().getUses()) {
    Operation *user = use.getOwner();
    auto store = dyn_cast<LLVM::StoreOp>(user);
    auto other = dyn_cast<func::CallOp>(user);
    if (isa<LLVM::LoadOp>(user))
      isCounted |=
          llvm::any_of(user->getUsers(), llvm::IsaPred<cls::ReleaseOp>);
    else if (other ? !program.function(other.getCalleeAttr()).isExternal()
                   : !store || &use != &store.getAddrMutable())
      return false;
  }
  return isCounted;
}

static bool isHeldAt(func::CallOp call, Value argument,
                     const Reachability &program) {
  auto address = splitAddress(argument).base.getDefiningOp<cls::AddressOfOp>();
  if (cls::isNil(argument) || address)
    return true;
  auto attempt = dyn_cast<cls::TryOp>(call->getParentOp());
  unsigned budget = maxCleanupBlocks;
  return (attempt && unwrapTry(attempt) == call &&
          willRelease(attempt, 1, {argument}, budget)) ||
         isInOwnVariable(argument, call, program);
}

/// The functions that run other than by a `func.call`.
static DenseSet<Operation *> findIndirectCallees(const Reachability &program) {
  DenseSet<Operation *> callees(llvm::from_range, program.escapedFunctions());
  for (unsigned number : program.liveClasses().set_bits()) {
    const ClassInfo &klass = program.hierarchy.classes()[number];
    for (auto [index, slot] : llvm::enumerate(klass.op.getSlots()))
      if (program.isSlotUsed(klass, index))
        callees.insert(program.function(slot.getMethod()));
    for (cls::ImplementationAttr table : klass.op.getImplementations())
      for (FlatSymbolRefAttr method : table.getMethods())
        callees.insert(program.function(method));
  }
  return callees;
}

/// A parameter that is only passed on is held if the caller's own is.
void CountAnalysis::findHeldParameters(SetVector<Value> parameters) {
  DenseSet<Operation *> indirect = findIndirectCallees(program);
  DenseMap<Value, SmallVector<Value, 1>> dependents;
  SetVector<Value> unheld;
  for (size_t next = 0; next < parameters.size();) {
    auto parameter = cast<BlockArgument>(parameters[next++]);
    Operation *function = parameter.getOwner()->getParentOp();
    if (indirect.contains(function) || calls[function].empty())
      unheld.insert(parameter);
    for (func::CallOp call : calls[function]) {
      Value argument =
          cls::stripCasts(call.getOperand(parameter.getArgNumber()));
      if (unheld.contains(parameter) || isHeldAt(call, argument, program))
        continue;
      if (llvm::is_contained(
              call->getParentOfType<func::FuncOp>().getArguments(), argument)) {
        parameters.insert(argument);
        dependents[argument].push_back(parameter);
      } else {
        unheld.insert(parameter);
      }
    }
  }
  for (size_t next = 0; next < unheld.size();)
    unheld.insert_range(dependents[unheld[next++]]);
  for (Value parameter : parameters)
    if (!unheld.contains(parameter))
      held.insert(parameter);
}

void CountAnalysis::findQuietClasses() {
  if (readsInterfaceCount || llvm::any_of(countFields, [&](const auto &field) {
        return otherFields.contains(field);
      }))
    return;
  const ClassHierarchy &hierarchy = program.hierarchy;
  auto ownsCount = [&](FlatSymbolRefAttr name) {
    return name && program.function(name)->hasAttr(cls::attr::ownsCount);
  };
  for (unsigned number : program.liveClasses().set_bits())
    quiet[number] = llvm::all_of(
        hierarchy.classes()[number].op.getImplementations(),
        [&](cls::ImplementationAttr table) {
          ArrayRef<FlatSymbolRefAttr> methods = table.getMethods();
          return !hierarchy.findInterface(table.getInterface()).getCounted() ||
                 (ownsCount(methods[cls::InterfaceOp::retainMethod]) &&
                  ownsCount(methods[cls::InterfaceOp::releaseMethod]));
        });
}

} // namespace clsc
