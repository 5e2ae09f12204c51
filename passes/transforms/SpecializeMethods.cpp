// Copies a method for the one class that its receiver is known to have.

#include "passes/analysis/ColdCode.h"
#include "passes/transforms/Dispatch.h"
#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_SPECIALIZEMETHODS
#include "passes/transforms/Passes.h.inc"

/// A larger method saves too small a part of its time to be worth a copy.
constexpr unsigned maxMethodSize = 150;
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

/// What knowing the class of the first parameter is worth to a function and to
/// those that it passes the parameter to.
enum class Gain : uint8_t { Nothing, KnownSize, DirectCalls };

class Specializer {
public:
  Specializer(const Reachability &program, SymbolTable &symbols)
      : program(program), symbols(symbols) {}

  Gain gainOf(func::FuncOp function, unsigned depth = 0);
  /// `call`'s first argument is, or is the VMT of, exactly `klass`.
  void specialize(func::CallOp call, const ClassInfo &klass,
                  unsigned depth = 0);

private:
  void bindCalls(func::FuncOp copy, const ClassInfo &klass, unsigned depth);
  bool bind(cls::MethodCallOp call, const ClassInfo &klass);

  const Reachability &program;
  SymbolTable &symbols;
  DenseMap<Operation *, Gain> gains;
  DenseMap<std::pair<Operation *, const ClassInfo *>, func::FuncOp> copies;
  DenseSet<Operation *> isCopy;
};

} // namespace

Gain Specializer::gainOf(func::FuncOp function, unsigned depth) {
  if (function.isExternal() || function.getNumArguments() == 0 ||
      depth > maxDepth || isCopy.contains(function))
    return Gain::Nothing;
  auto [entry, isNew] = gains.try_emplace(function, Gain::Nothing);
  if (!isNew || sizeOf(function) > maxMethodSize)
    return entry->second;
  Gain gain = Gain::Nothing;
  for (Operation *user : receiverUsers(function.getArgument(0))) {
    auto free = dyn_cast<cls::DeleteOp>(user);
    if (auto call = dyn_cast<func::CallOp>(user))
      gain = std::max(
          gain, gainOf(program.function(call.getCalleeAttr()), depth + 1));
    else if (isa<cls::MethodCallOp>(user))
      gain = Gain::DirectCalls;
    else if (isa<cls::NewOp>(user) || (free && !free.getKlassAttr()))
      gain = std::max(gain, Gain::KnownSize);
  }
  return gains[function] = gain;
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
  if (gainOf(original, depth) == Gain::Nothing)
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

/// Whether `function` starts by using its receiver as an instance. One that
/// does not may be given any bits as Self.
static bool needsInstance(func::FuncOp function) {
  Block *entry = &function.front();
  return llvm::any_of(
      receiverUsers(function.getArgument(0)), [&](Operation *user) {
        return user->getBlock() == entry &&
               isa<cls::CheckNilOp, cls::IsOp, cls::MethodCallOp>(user);
      });
}

/// Gives a copy of `call` that runs instead if its receiver is of `klass`.
static func::CallOp branchOnClass(func::CallOp call, const ClassInfo &klass) {
  OpBuilder builder(call);
  Location loc = call.getLoc();
  Block *before = call->getBlock();
  Block *after = before->splitBlock(call);
  for (Value result : call.getResults())
    result.replaceAllUsesWith(after->addArgument(result.getType(), loc));

  Block *match = builder.createBlock(after);
  auto copy = cast<func::CallOp>(builder.clone(*call));
  cf::BranchOp::create(builder, loc, after, copy.getResults());
  Block *mismatch = builder.createBlock(after);
  call->moveBefore(
      cf::BranchOp::create(builder, loc, after, call.getResults()));

  builder.setInsertionPointToEnd(before);
  Value matches =
      cls::IsOp::create(builder, loc, call.getOperand(0),
                        builder.getArrayAttr(klass.name()), /*nonnil=*/false,
                        /*exact=*/true);
  cf::CondBranchOp::create(builder, loc, matches, match, mismatch)
      .setBranchWeights(likelyWeights);
  return copy;
}

namespace {

struct SpecializeMethods : impl::SpecializeMethodsBase<SpecializeMethods> {
  using SpecializeMethodsBase::SpecializeMethodsBase;

  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    const ClassHierarchy &hierarchy = program.hierarchy;
    Specializer specializer(program, getAnalysis<SymbolTable>());
    ColdCode cold;
    auto decide = [&](Operation *op, const Facts &facts, Edits &edits) {
      auto call = dyn_cast<func::CallOp>(op);
      if (!call || call.getNumOperands() == 0 ||
          !isa<cls::RefType, cls::VmtType>(call.getOperand(0).getType()))
        return;
      func::FuncOp callee = program.function(call.getCalleeAttr());
      Gain gain = specializer.gainOf(callee);
      if (gain == Gain::Nothing)
        return;
      Value receiver = call.getOperand(0);
      BitVector classes = facts.classesOf(receiver).classes;
      const ClassInfo *klass = onlyClass(hierarchy, classes);
      // A test must read no receiver that the callee would leave alone, and
      // cannot speak for an object whose class may change.
      bool needsTest = !klass;
      if (needsTest && !cold.contains(op) && gain == Gain::DirectCalls &&
          needsInstance(callee) &&
          !classes.anyCommon(facts.analysis.reassigned))
        klass =
            onlyClass(hierarchy, classes &= likelyClasses(facts, receiver, 1));
      if (!klass)
        return;
      remarkPassed(call, getArgument(), needsTest ? "guarded" : "specialized",
                   "specialised for " + klass->op.getSymName());
      edits.emplace_back([&specializer, call, klass, needsTest] {
        specializer.specialize(needsTest ? branchOnClass(call, *klass) : call,
                               *klass);
      });
    };
    if (failed(editWithFacts(getOperation(), program, analysis, decide)))
      signalPassFailure();
  }
};

} // namespace
} // namespace clsc
