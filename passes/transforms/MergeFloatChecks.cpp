// Tests only the last results of a run of floating-point operations.

#include "passes/analysis/Addresses.h"
#include "passes/analysis/Exceptions.h"
#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_MERGEFLOATCHECKS
#include "passes/transforms/Passes.h.inc"

/// A run keeps its inputs in registers until its end, so it must not be long.
constexpr size_t maxRunLength = 32;
/// No scalar is longer.
constexpr int64_t maxScalarBytes = 16;

namespace {

/// Checks with nothing between them that a handler could see.
struct Run {
  SmallVector<cls::CheckFloatOp> checks;
  /// For a load from a local, the value that the run had stored there.
  DenseMap<Value, Value> loaded;

  Value resolve(Value value) const { return loaded.lookup_or(value, value); }
};

class RunFinder {
public:
  std::vector<Run> find(func::FuncOp function);

private:
  struct Stored {
    Value local;
    int64_t offset;
    Value value;
  };

  void visit(Operation *op);
  void add(cls::CheckFloatOp check);
  bool isSeenByHandlers(Value local);
  bool noteWrite(Value address, int64_t size);
  bool noteCopy(LLVM::MemcpyOp copy);
  void endRun();

  SetVector<Block *> afterHandlers;
  DenseMap<Value, bool> seenLocals;
  std::vector<Run> runs;
  Run run;
  SmallVector<Stored> memory;
};

} // namespace

/// The check, if `op` is a `cls.try` of nothing else.
static Operation *loneCheck(Operation *op) {
  Operation *inner = unwrapTry(op);
  bool isCheck = isa<cls::CheckFloatOp, cls::CheckNilOp, cls::CheckOp>(inner);
  return isCheck && inner != op && op->getSuccessor(0)->getSinglePredecessor()
             ? inner
             : nullptr;
}

static bool haveSameHandler(Operation *left, Operation *right) {
  auto leftTry = dyn_cast<cls::TryOp>(left->getParentOp());
  auto rightTry = dyn_cast<cls::TryOp>(right->getParentOp());
  return leftTry == rightTry ||
         (leftTry && rightTry && leftTry.getUnwind() == rightTry.getUnwind() &&
          llvm::equal(leftTry.getUnwindOperands(),
                      rightTry.getUnwindOperands()));
}

void RunFinder::endRun() {
  if (run.checks.size() > 1)
    runs.push_back(run);
  run = Run();
  memory.clear();
}

void RunFinder::add(cls::CheckFloatOp check) {
  if (run.checks.size() == maxRunLength ||
      (!run.checks.empty() && !haveSameHandler(run.checks.front(), check)))
    endRun();
  run.checks.push_back(check);
}

/// Whether a handler of the function, or the code after one, may read `local`.
bool RunFinder::isSeenByHandlers(Value local) {
  auto [entry, isNew] = seenLocals.try_emplace(local, false);
  SmallVector<Value> addresses{local};
  while (isNew && !addresses.empty())
    for (OpOperand &use : addresses.pop_back_val().getUses()) {
      Operation *user = use.getOwner();
      if (isa<LLVM::GEPOp>(user))
        addresses.push_back(user->getResult(0));
      else if (isa<LLVM::StoreOp>(user))
        entry->second |= use.getOperandNumber() == 0;
      else
        entry->second |= !isa<LLVM::LoadOp, LLVM::MemcpyOp>(user);
      for (; user; user = user->getParentOp())
        entry->second |= afterHandlers.contains(user->getBlock());
    }
  return entry->second;
}

/// Tells whether the write is to a local that no handler can see.
bool RunFinder::noteWrite(Value address, int64_t size) {
  auto [base, offset] = splitAddress(address);
  if (!offset || !base.getDefiningOp<cls::LocalOp>())
    return false;
  bool isGoneBeforeHandler =
      run.checks.back()->getParentRegion()->isAncestor(base.getParentRegion());
  if (!isGoneBeforeHandler && isSeenByHandlers(base))
    return false;
  llvm::erase_if(memory, [&](const Stored &old) {
    int64_t oldSize = old.value.getType().getIntOrFloatBitWidth() / 8;
    return old.local == base && old.offset < *offset + size &&
           *offset < old.offset + oldSize;
  });
  return true;
}

bool RunFinder::noteCopy(LLVM::MemcpyOp copy) {
  APInt length;
  if (!matchPattern(copy.getLen(), m_ConstantInt(&length)))
    return false;
  int64_t size = length.getSExtValue();
  SplitAddress from = splitAddress(copy.getSrc());
  SplitAddress to = splitAddress(copy.getDst());
  SmallVector<Stored> copied;
  for (const Stored &old : memory)
    if (from.offset && to.offset && old.local == from.base &&
        old.offset >= *from.offset &&
        old.offset + old.value.getType().getIntOrFloatBitWidth() / 8 <=
            *from.offset + size)
      copied.push_back(
          {to.base, old.offset - *from.offset + *to.offset, old.value});
  if (!noteWrite(copy.getDst(), size))
    return false;
  memory.append(copied);
  return true;
}

void RunFinder::visit(Operation *op) {
  if (auto check = dyn_cast<cls::CheckFloatOp>(op))
    return check.getInputsOnly() ? endRun() : add(check);
  if (run.checks.empty())
    return;

  if (auto load = dyn_cast<LLVM::LoadOp>(op)) {
    auto [base, offset] = splitAddress(load.getAddr());
    for (const Stored &stored : memory)
      if (stored.local == base && stored.offset == offset &&
          stored.value.getType() == load.getType())
        run.loaded[load] = stored.value;
  } else if (auto store = dyn_cast<LLVM::StoreOp>(op)) {
    Type type = store.getValue().getType();
    if (!noteWrite(store.getAddr(),
                   type.isIntOrFloat()
                       ? llvm::divideCeil(type.getIntOrFloatBitWidth(), 8)
                       : maxScalarBytes))
      return endRun();
    auto [base, offset] = splitAddress(store.getAddr());
    if (offset && isa<FloatType>(type))
      memory.push_back({base, *offset, run.resolve(store.getValue())});
  } else if (auto copy = dyn_cast<LLVM::MemcpyOp>(op)) {
    if (!noteCopy(copy))
      endRun();
  } else if (isa<cls::CheckNilOp, cls::CheckOp>(op)) {
    if (!haveSameHandler(run.checks.front(), op))
      endRun();
  } else if (op->hasTrait<OpTrait::IsTerminator>() ||
             // An integer made of an infinity is poison.
             isa<arith::FPToSIOp, arith::FPToUIOp>(op) ||
             !(isa<cls::LocalOp>(op) || isPure(op))) {
    endRun();
  }
}

std::vector<Run> RunFinder::find(func::FuncOp function) {
  bool hasChecks = false;
  function.walk([&](Operation *op) {
    hasChecks |= isa<cls::CheckFloatOp>(op);
    if (auto attempt = dyn_cast<cls::TryOp>(op))
      afterHandlers.insert(attempt.getUnwind());
  });
  if (!hasChecks)
    return {};
  for (size_t next = 0; next < afterHandlers.size();)
    afterHandlers.insert_range(afterHandlers[next++]->getSuccessors());
  function.walk([&](Block *block) {
    Block *before = block->getSinglePredecessor();
    bool continuesRun = before && loneCheck(&before->back()) &&
                        before->getSuccessor(0) == block;
    if (continuesRun || loneCheck(block->getParentOp()))
      return;
    while (block) {
      for (Operation &op : block->without_terminator())
        visit(&op);
      Operation *check = loneCheck(&block->back());
      visit(check ? check : &block->back());
      block = check ? block->getSuccessor(0) : nullptr;
    }
  });
  return std::exchange(runs, {});
}

/// The op that makes what `check` tests, if it has just the check's inputs.
static Operation *checkedOp(cls::CheckFloatOp check) {
  Operation *op = check.getValue().getDefiningOp();
  return op && isPure(op) && op->getNumOperands() == check.getInputs().size() &&
                 std::is_permutation(op->operand_begin(), op->operand_end(),
                                     check.getInputs().begin())
             ? op
             : nullptr;
}

/// The results that must be finite for all of the run's to be.
static SmallVector<Value> lastResults(const Run &run) {
  SetVector<Value> results;
  for (cls::CheckFloatOp check : run.checks) {
    // Dividing by an infinity gives zero.
    bool divides = check.getOperationKind() == cls::FloatOperation::Divide;
    if (checkedOp(check))
      for (Value input : check.getInputs().drop_back(divides))
        results.remove(run.resolve(input));
    results.insert(check.getValue());
  }
  return llvm::to_vector(results);
}

static Value areFinite(OpBuilder &builder, Location loc, ValueRange values) {
  // A sum that overflows by itself only costs a needless call.
  llvm::SmallMapVector<Type, Value, 2> sums;
  for (Value value : values) {
    Value &sum = sums[value.getType()];
    sum = sum ? arith::AddFOp::create(builder, loc, sum, value) : value;
  }
  Value result;
  for (Value sum : llvm::make_second_range(sums)) {
    // Unlike a test of the bits, this needs no constant and no integer unit.
    Value zero = arith::SubFOp::create(builder, loc, sum, sum);
    Value finite = arith::CmpFOp::create(builder, loc,
                                         arith::CmpFPredicate::ORD, zero, zero);
    result =
        result ? arith::AndIOp::create(builder, loc, result, finite) : finite;
  }
  return result;
}

/// A function that repeats the run with its checks, from the values that it
/// adds to `arguments`.
static func::FuncOp buildReplay(const Run &run, StringRef name,
                                SmallVectorImpl<Value> &arguments) {
  Location loc = run.checks.back()->getLoc();
  OpBuilder builder(loc.getContext());
  auto replay =
      func::FuncOp::create(loc, name, builder.getFunctionType({}, {}));
  Block *body = replay.addEntryBlock();
  builder.setInsertionPointToEnd(body);
  IRMapping mapping;
  auto provide = [&](Value value) {
    Value source = run.resolve(value);
    if (!mapping.contains(source)) {
      mapping.map(source, body->addArgument(source.getType(), loc));
      arguments.push_back(source);
    }
    mapping.map(value, mapping.lookup(source));
  };
  for (cls::CheckFloatOp check : run.checks) {
    llvm::for_each(check.getInputs(), provide);
    if (Operation *op = checkedOp(check))
      builder.clone(*op, mapping);
    provide(check.getValue());
    builder.clone(*check, mapping);
  }
  func::ReturnOp::create(builder, loc);
  replay.setType(builder.getFunctionType(body->getArgumentTypes(), {}));
  replay.setPrivate();
  replay.setNoInline(true);
  replay->setAttr(cls::attr::cold, builder.getUnitAttr());
  return replay;
}

static void merge(const Run &run, func::FuncOp function, SymbolTable &symbols,
                  size_t number) {
  SmallVector<Value> arguments;
  func::FuncOp replay = buildReplay(
      run, (function.getSymName() + ".floats" + Twine(number)).str(),
      arguments);
  symbols.insert(replay, function->getIterator());

  cls::CheckFloatOp last = run.checks.back();
  Location loc = last.getLoc();
  OpBuilder builder(last);
  Value finite = areFinite(builder, loc, lastResults(run));
  Block *before = last->getBlock();
  Block *after = before->splitBlock(last);
  Block *slow = builder.createBlock(after);
  func::CallOp::create(builder, loc, replay, arguments);
  cf::BranchOp::create(builder, loc, after);
  builder.setInsertionPointToEnd(before);
  cf::CondBranchOp::create(builder, loc, finite, after, slow);
  for (cls::CheckFloatOp check : run.checks)
    check.erase();
}

namespace {

struct MergeFloatChecks : impl::MergeFloatChecksBase<MergeFloatChecks> {
  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    Simplifier simplifier;
    for (func::FuncOp function : program.functions()) {
      std::vector<Run> runs = RunFinder().find(function);
      for (auto [number, run] : llvm::enumerate(llvm::reverse(runs)))
        merge(run, function, getAnalysis<SymbolTable>(), number);
      if (!runs.empty())
        simplifier.run(function);
    }
  }
};

} // namespace
} // namespace clsc
