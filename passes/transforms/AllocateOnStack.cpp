// Puts the objects that do not escape in their maker's frame.

#include "passes/transforms/Passes.h"
#include "passes/transforms/Rewrites.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_ALLOCATEONSTACK
#include "passes/transforms/Passes.h.inc"

/// The most that one function's frame may grow, since it may be recursive.
constexpr uint64_t maxFrameGrowth = 256;
/// The heap gives no less, and a program may count on that.
constexpr uint64_t heapAlignment = 16;
constexpr unsigned maxCallDepth = 16;

namespace {

class EscapeAnalysis {
public:
  explicit EscapeAnalysis(const Reachability &program) : program(program) {}

  /// Whether `object` may be used once the code that names it has moved on.
  /// With `frees`, deleting it is no escape, and those ops are listed there.
  bool escapes(Value object, SmallVectorImpl<Operation *> *frees,
               unsigned depth = 0);

private:
  bool escapesInCallee(OpOperand &argument, unsigned depth);

  const Reachability &program;
  DenseMap<Value, bool> parameters;
};

} // namespace

static bool onlyAccesses(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto store = dyn_cast<LLVM::StoreOp>(user))
    return &use == &store.getAddrMutable();
  return isa<cls::CheckNilOp, cls::ClassifyOp, cls::EqualOp, cls::IsDynamicOp,
             cls::IsOp, cls::MethodAddrOp, cls::VmtOfOp, LLVM::LoadOp,
             LLVM::MemcpyOp, LLVM::MemmoveOp, LLVM::MemsetOp>(user);
}

bool EscapeAnalysis::escapesInCallee(OpOperand &argument, unsigned depth) {
  auto call = dyn_cast<func::CallOp>(argument.getOwner());
  if (!call || depth > maxCallDepth)
    return true;
  func::FuncOp callee = program.function(call.getCalleeAttr());
  if (callee.isExternal())
    return true;
  Value parameter = callee.getArgument(argument.getOperandNumber());
  // Recursion finds the safe answer here.
  if (auto [entry, isNew] = parameters.try_emplace(parameter, true); !isNew)
    return entry->second;
  bool result = escapes(parameter, nullptr, depth + 1);
  return parameters[parameter] = result;
}

bool EscapeAnalysis::escapes(Value object, SmallVectorImpl<Operation *> *frees,
                             unsigned depth) {
  SmallVector<Value> pending{object};
  while (!pending.empty())
    for (OpOperand &use : pending.pop_back_val().getUses()) {
      Operation *user = use.getOwner();
      if (isa<cls::AsOp, cls::CastOp, cls::FieldAddrOp, cls::InterfaceOfOp,
              cls::UpcastOp, LLVM::GEPOp>(user))
        pending.push_back(user->getResult(0));
      else if (frees && isa<cls::DeleteOp>(user))
        frees->push_back(user);
      else if (!onlyAccesses(use) && escapesInCallee(use, depth))
        return true;
    }
  return false;
}

static void moveToStack(cls::NewOp make, cls::ClassOp klass) {
  OpBuilder builder(make);
  Location loc = make.getLoc();
  Value memory = cls::LocalOp::create(
      builder, loc,
      LLVM::LLVMArrayType::get(builder.getI8Type(), klass.getSize()),
      std::max(klass.getAlignment(), heapAlignment));
  LLVM::MemsetOp::create(
      builder, loc, memory,
      arith::ConstantOp::create(builder, loc, builder.getI8IntegerAttr(0)),
      arith::ConstantOp::create(
          builder, loc, builder.getI32IntegerAttr(int32_t(klass.getSize()))),
      /*isVolatile=*/false);
  replaceWithValue(make,
                   cls::InitOp::create(builder, loc, memory, make.getVmt()));
}

namespace {

struct AllocateOnStack : impl::AllocateOnStackBase<AllocateOnStack> {
  void runOnOperation() override {
    const auto &program = getAnalysis<Reachability>();
    EscapeAnalysis analysis(program);
    for (func::FuncOp function : program.functions()) {
      SmallVector<cls::NewOp> makes;
      function.walk([&](cls::NewOp make) { makes.push_back(make); });
      uint64_t room = maxFrameGrowth;
      for (cls::NewOp make : makes)
        if (StringRef obstacle = tryMove(make, program, analysis, room);
            !obstacle.empty())
          remarkMissed(make, getArgument(), "heap", obstacle);
    }
  }

  /// Gives what stands in the way, if anything.
  StringRef tryMove(cls::NewOp make, const Reachability &program,
                    EscapeAnalysis &analysis, uint64_t &room) const {
    auto vmt = cls::stripCasts(make.getVmt()).getDefiningOp<cls::VmtAddrOp>();
    if (!vmt)
      return "the class is not known";
    cls::ClassOp klass = program.hierarchy.get(vmt.getKlassAttr()).op;
    if (klass.getSize() > room)
      return "the frame would grow too large";
    SmallVector<Operation *> frees;
    if (analysis.escapes(make, &frees))
      return "the object escapes";
    remarkPassed(make, getArgument(), "stack", "the object is on the stack");
    room -= klass.getSize();
    for (Operation *free : frees)
      free->erase();
    moveToStack(make, klass);
    return {};
  }
};

} // namespace
} // namespace clsc
