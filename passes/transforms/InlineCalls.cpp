// Inlines the calls that hide something from the other passes.

#include "passes/analysis/ColdCode.h"
#include "passes/analysis/Escapes.h"
#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Transforms/Inliner.h"
#include "mlir/Transforms/InliningUtils.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_INLINECALLS
#include "passes/transforms/Passes.h.inc"

/// The largest callee to inline anywhere, where the source asks for it, and
/// where there is a reason to.
constexpr unsigned tinySize = 7, askedSize = 25, smallSize = 100;
/// How many ops inlining may add to one caller.
constexpr unsigned growthBudget = 2000;
/// A frame has no lifetimes in it, so a callee's buffers would add up.
constexpr uint64_t maxFrameBytes = 64;
constexpr unsigned maxDepth = 6;

namespace {

struct Summary {
  unsigned size = 0;
  bool isInlinable = true;
  bool wantsInlining = false;
  bool makesObject = false;
  /// Its float checks could merge with the caller's, and it calls nothing.
  bool isFloatLeaf = false;
  /// As a constructor does.
  bool returnsReceiver = false;
};

class CallInliner {
public:
  CallInliner(ModuleOp module, const Reachability &program)
      : program(program), layout(module), interface(module.getContext()) {}

  void run();

private:
  bool mayStayInFrame(Value object);
  bool isFreshAndLocal(Value value);
  bool isWorthwhile(func::CallOp call, const Summary &callee, bool isCold);
  Summary summarize(func::FuncOp function);
  void inlineInto(func::FuncOp caller);

  const Reachability &program;
  EscapeAnalysis escapes{program};
  DataLayout layout;
  InlinerInterface interface;
  Simplifier simplifier;
  /// Of the finished functions only, which keeps recursion from unrolling.
  DenseMap<Operation *, Summary> summaries;
};

} // namespace

/// Whether inlining could get `object` onto the stack.
bool CallInliner::mayStayInFrame(Value object) {
  Fate fate = escapes.fateOf(object);
  return !fate.escapes && !fate.isReturned;
}

bool CallInliner::isFreshAndLocal(Value value) {
  for (unsigned step = 0; step < maxDepth; ++step) {
    value = cls::stripCasts(value);
    if (value.getDefiningOp<cls::NewOp>())
      return mayStayInFrame(value);
    SmallVector<Value, 2> sources = mergedValues(value);
    llvm::erase_if(sources, cls::isNil);
    if (auto view = value.getDefiningOp<cls::InterfaceOfOp>())
      value = view.getObject();
    else if (isa<cls::RefType>(value.getType()) && !sources.empty())
      value = sources.front();
    else
      break;
  }
  return false;
}

bool CallInliner::isWorthwhile(func::CallOp call, const Summary &callee,
                               bool isCold) {
  if (!callee.isInlinable || callee.size > smallSize)
    return false;
  if (llvm::any_of(call.getOperands(),
                   [&](Value operand) { return isFreshAndLocal(operand); }))
    return true;
  if (isCold)
    return callee.size <= callSize;
  // As with FreeAndNil, the analyses then see what becomes of the field.
  bool takesField = callee.wantsInlining && callee.size <= askedSize &&
                    llvm::any_of(call.getOperands(), [](Value operand) {
                      return operand.getDefiningOp<cls::FieldAddrOp>();
                    });
  return callee.size <= tinySize || takesField || callee.isFloatLeaf ||
         (callee.makesObject && mayStayInFrame(call.getResult(0)));
}

static bool returnsReceiver(func::FuncOp function) {
  return function.getNumArguments() > 0 && function.getNumResults() == 1 &&
         cls::isAddress(function.getResultTypes()[0]) &&
         llvm::all_of(function.getOps<func::ReturnOp>(),
                      [&](func::ReturnOp exit) {
                        return cls::stripCasts(exit.getOperand(0)) ==
                               function.getArgument(0);
                      }) &&
         cls::isAddress(function.getArgumentTypes()[0]);
}

Summary CallInliner::summarize(func::FuncOp function) {
  Summary summary{sizeOf(function)};
  uint64_t frameBytes = 0;
  function.walk([&](Operation *op) {
    if (auto local = dyn_cast<cls::LocalOp>(op);
        local && !cls::isAddress(local.getElementType()))
      frameBytes += layout.getTypeSize(local.getElementType());
    summary.isInlinable &= !isa<LLVM::AllocaOp>(op);
    if (isa<cls::NewOp>(op)) {
      Fate fate = escapes.fateOf(op->getResult(0));
      summary.makesObject |= fate.isReturned && !fate.escapes;
    }
  });
  summary.isInlinable &= frameBytes <= maxFrameBytes &&
                         !function->hasAttr(cls::attr::cold) &&
                         !passesAggregates(function.getArgAttrsAttr());
  summary.isFloatLeaf =
      function.getBody().hasOneBlock() &&
      function.getOps<func::CallOp>().empty() &&
      (!function.getOps<cls::CheckFloatOp>().empty() ||
       llvm::any_of(function.getArgumentTypes(), llvm::IsaPred<FloatType>));
  summary.returnsReceiver = returnsReceiver(function);
  summary.wantsInlining = function->hasAttr(cls::attr::wantsInlining);
  return summary;
}

/// Makes the users of a call's result use its first argument.
static bool forwardReceiver(func::CallOp call) {
  Value result = call.getResult(0);
  if (result.use_empty())
    return false;
  OpBuilder builder(call);
  result.replaceAllUsesWith(
      castTo(builder, call.getLoc(), call.getOperand(0), result.getType()));
  return true;
}

/// Lets the code after a `cls.try` see a value that only passes through it.
static void bypassTry(cls::TryOp attempt) {
  auto yields = attempt.getBody().getOps<cls::YieldOp>();
  if (!llvm::hasSingleElement(yields))
    return;
  OpBuilder builder(attempt);
  for (auto [result, yielded] :
       llvm::zip(attempt.getResults(), (*yields.begin()).getValues())) {
    Value source = cls::stripCasts(yielded);
    if (result.use_empty() ||
        attempt.getBody().isAncestor(source.getParentRegion()))
      continue;
    result.replaceAllUsesWith(
        castTo(builder, attempt.getLoc(), source, result.getType()));
  }
}

void CallInliner::inlineInto(func::FuncOp caller) {
  unsigned growth = 0;
  InlinerConfig config;
  // Each round sees the calls that the last one brought in.
  for (unsigned depth = 0; depth < maxDepth; ++depth) {
    bool changed = false;
    ColdCode cold;
    SmallVector<std::pair<func::CallOp, bool>> calls;
    caller.walk([&](func::CallOp call) {
      calls.emplace_back(call, cold.contains(call));
    });
    // Backwards, so that splitting a block moves few ops.
    for (auto [call, isCold] : llvm::reverse(calls)) {
      func::FuncOp callee = program.function(call.getCalleeAttr());
      auto summary = summaries.find(callee);
      if (summary == summaries.end())
        continue;
      if (summary->second.returnsReceiver)
        changed |= forwardReceiver(call);
      if (!isWorthwhile(call, summary->second, isCold) ||
          (growth > growthBudget && summary->second.size > callSize) ||
          failed(inlineCall(interface, config.getCloneCallback(), call, callee,
                            &callee.getBody())))
        continue;
      call.erase();
      growth += summary->second.size;
      changed = true;
    }
    if (!changed)
      return;
    caller.walk([](cls::TryOp attempt) { bypassTry(attempt); });
    simplifier.run(caller);
  }
}

void CallInliner::run() {
  DenseSet<Operation *> entered;
  // A function is on the stack twice: to enter it, and to finish it.
  SmallVector<std::pair<func::FuncOp, bool>> pending;
  for (func::FuncOp function : llvm::reverse(program.functions()))
    pending.emplace_back(function, false);
  while (!pending.empty()) {
    auto [function, hasCalleesDone] = pending.pop_back_val();
    if (hasCalleesDone) {
      inlineInto(function);
      summaries[function] = summarize(function);
    } else if (!function.isExternal() && entered.insert(function).second) {
      pending.emplace_back(function, true);
      function.walk([&](func::CallOp call) {
        pending.emplace_back(program.function(call.getCalleeAttr()), false);
      });
    }
  }
}

namespace {

struct InlineCalls : impl::InlineCallsBase<InlineCalls> {
  void runOnOperation() override {
    CallInliner(getOperation(), getAnalysis<Reachability>()).run();
  }
};

} // namespace
} // namespace clsc
