// Copies a method for the one class that its receiver is known to have.

#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_SPECIALIZEMETHODS
#include "passes/transforms/Passes.h.inc"

/// A larger method saves too small a part of its time to be worth a copy.
constexpr unsigned maxMethodSize = 120;
/// How far a receiver is followed from call to call.
constexpr unsigned maxDepth = 8;

/// The ops whose first operand is `receiver`, a cast of it, or its VMT.
static SmallVector<Operation *> receiverUsers(Value receiver) {
  SmallVector<Operation *> users;
  SmallVector<Value> pending{receiver};
  while (!pending.empty())
    for (OpOperand &use : pending.pop_back_val().getUses()) {
      Operation *user = use.getOwner();
      if (isa<cls::CastOp, cls::UpcastOp, cls::VmtOfOp>(user))
        pending.push_back(user->getResult(0));
      else if (use.getOperandNumber() == 0)
        users.push_back(user);
    }
  return users;
}

namespace {

class Specializer {
public:
  Specializer(const Reachability &program, SymbolTable &symbols)
      : program(program), symbols(symbols) {}

  /// Whether knowing the class of the first parameter would make a call direct,
  /// or tell the size of a block, in `function` or below it.
  bool gains(func::FuncOp function, unsigned depth = 0);
  /// `call`'s first argument is, or is the VMT of, exactly `klass`.
  void specialize(func::CallOp call, const ClassInfo &klass,
                  unsigned depth = 0);

private:
  void bindCalls(func::FuncOp copy, const ClassInfo &klass, unsigned depth);
  bool bind(cls::MethodCallOp call, const ClassInfo &klass);

  const Reachability &program;
  SymbolTable &symbols;
  DenseMap<Operation *, bool> gaining;
  DenseMap<std::pair<Operation *, const ClassInfo *>, func::FuncOp> copies;
  DenseSet<Operation *> isCopy;
};

} // namespace

bool Specializer::gains(func::FuncOp function, unsigned depth) {
  if (function.isExternal() || function.getNumArguments() == 0 ||
      depth > maxDepth || isCopy.contains(function))
    return false;
  if (auto [entry, isNew] = gaining.try_emplace(function); !isNew)
    return entry->second;
  auto dependsOnClass = [&](Operation *user) {
    if (auto call = dyn_cast<func::CallOp>(user))
      return gains(program.function(call.getCalleeAttr()), depth + 1);
    if (auto free = dyn_cast<cls::DeleteOp>(user))
      return !free.getKlassAttr();
    return isa<cls::MethodCallOp, cls::NewOp>(user);
  };
  bool result =
      sizeOf(function) <= maxMethodSize &&
      llvm::any_of(receiverUsers(function.getArgument(0)), dependsOnClass);
  return gaining[function] = result;
}

bool Specializer::bind(cls::MethodCallOp call, const ClassInfo &klass) {
  const ClassInfo *owner = program.hierarchy.find(call.getOwnerAttr());
  if (!owner || !owner->contains(klass))
    return false;
  FlatSymbolRefAttr name = klass.method(
      program.hierarchy.slotIndex(call.getOwnerAttr(), call.getSlotAttr()));
  if (!name ||
      !fitsSignature(program.function(name), call.getArguments().getTypes(),
                     call->getResultTypes()))
    return false;
  OpBuilder builder(call);
  call->replaceAllUsesWith(
      callDirectly(builder, call.getLoc(), program.function(name),
                   call.getArguments(), call->getResultTypes()));
  call.erase();
  return true;
}

void Specializer::bindCalls(func::FuncOp copy, const ClassInfo &klass,
                            unsigned depth) {
  Value receiver = copy.getArgument(0);
  bool lostRead = false;
  for (Operation *user : receiverUsers(receiver))
    if (auto call = dyn_cast<cls::MethodCallOp>(user))
      lostRead |= bind(call, klass);
  for (Operation *user : receiverUsers(receiver)) {
    if (auto check = dyn_cast<cls::CheckNilOp>(user); check && lostRead)
      check.setAccessed(false);
    if (auto call = dyn_cast<func::CallOp>(user))
      specialize(call, klass, depth + 1);
  }
}

void Specializer::specialize(func::CallOp call, const ClassInfo &klass,
                             unsigned depth) {
  func::FuncOp original = program.function(call.getCalleeAttr());
  if (!gains(original, depth))
    return;
  func::FuncOp copy = copies.lookup({original, &klass});
  if (!copy) {
    copy = original.clone();
    copy.setPrivate();
    copy.setSymName(
        (original.getSymName() + "." + klass.op.getSymName()).str());
    symbols.insert(copy, original->getIterator());
    copies[{original, &klass}] = copy;
    isCopy.insert(copy);
    bindCalls(copy, klass, depth);
  }
  call.setCallee(copy.getSymName());
}

namespace {

struct SpecializeMethods : impl::SpecializeMethodsBase<SpecializeMethods> {
  using SpecializeMethodsBase::SpecializeMethodsBase;

  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    Specializer specializer(program, getAnalysis<SymbolTable>());
    auto decide = [&](Operation *op, const Facts &facts, Edits &edits) {
      auto call = dyn_cast<func::CallOp>(op);
      if (!call || call.getNumOperands() == 0 ||
          !isa<cls::RefType, cls::VmtType>(call.getOperand(0).getType()))
        return;
      const ClassInfo *klass = onlyClass(
          program.hierarchy, facts.classesOf(call.getOperand(0)).classes);
      func::FuncOp callee = program.function(call.getCalleeAttr());
      if (!klass || !specializer.gains(callee))
        return;
      remarkPassed(call, getArgument(), "specialized",
                   "specialised for " + klass->op.getSymName());
      edits.emplace_back([&specializer, call, klass] {
        specializer.specialize(call, *klass);
      });
    };
    if (failed(editWithFacts(getOperation(), program, analysis, decide)))
      signalPassFailure();
  }
};

} // namespace
} // namespace clsc
