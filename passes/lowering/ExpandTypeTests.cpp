// Turns type tests into arithmetic on VMT addresses. What every strategy
// shares is here: the nil tests, and the load of the VMT.

#include "passes/lowering/Passes.h"
#include "passes/lowering/TypeTestStrategy.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_EXPANDTYPETESTS
#include "passes/lowering/Passes.h.inc"

namespace {

/// The classes that answer a query for one interface.
struct Implementers {
  SmallVector<const ClassInfo *> classes;
  /// By class number: the offset of the interface plus one, or else zero.
  std::vector<uint32_t> offsets;
  bool agreeOnOffset = true;
};

class TestExpander {
public:
  TestExpander(VmtBuilder &builder, const TypeTestStrategy &strategy)
      : builder(builder), strategy(strategy) {}

  Value expand(cls::IsOp op);
  Value expand(cls::IsDynamicOp op);
  Value expand(cls::ClassifyOp op);
  Value expand(cls::SupportsOp op);

private:
  SmallVector<const ClassInfo *> resolve(ArrayAttr names) const;
  const Implementers &implementersOf(FlatSymbolRefAttr interface);

  VmtBuilder &builder;
  const TypeTestStrategy &strategy;
  DenseMap<Attribute, Implementers> implementers;
};

struct ExpandTypeTests : impl::ExpandTypeTestsBase<ExpandTypeTests> {
  using ExpandTypeTestsBase::ExpandTypeTestsBase;
  void runOnOperation() override;
};

} // namespace

SmallVector<const ClassInfo *> TestExpander::resolve(ArrayAttr names) const {
  SmallVector<const ClassInfo *> classes;
  for (auto name : names.getAsRange<FlatSymbolRefAttr>())
    classes.push_back(&builder.hierarchy.get(name));
  return classes;
}

const Implementers &TestExpander::implementersOf(FlatSymbolRefAttr interface) {
  auto [entry, isNew] = implementers.try_emplace(interface);
  Implementers &found = entry->second;
  if (!isNew)
    return found;
  for (const ClassInfo &klass : builder.hierarchy.classes()) {
    cls::ImplementationAttr answer = builder.hierarchy.query(klass, interface);
    found.offsets.push_back(answer ? answer.getOffset() + 1 : 0);
    if (!answer)
      continue;
    found.classes.push_back(&klass);
    if (found.offsets.back() != found.offsets[found.classes.front()->number])
      found.agreeOnOffset = false;
  }
  return found;
}

Value TestExpander::expand(cls::IsOp op) {
  auto test = [&] {
    return strategy.test(builder, builder.vmtOf(op.getValue()),
                         ClassSet(resolve(op.getClasses()), op.getExact()));
  };
  if (op.getNonnil())
    return test();
  Value isNil = builder.isNil(op.getValue());
  return builder.unless(isNil, builder.boolean(false), test);
}

Value TestExpander::expand(cls::IsDynamicOp op) {
  Value noValue = builder.isNil(op.getValue());
  Value isNil =
      arith::OrIOp::create(builder, noValue, builder.isNil(op.getVmt()));
  return builder.unless(isNil, builder.boolean(false), [&] {
    return strategy.testDynamic(builder, builder.vmtOf(op.getValue()),
                                op.getVmt());
  });
}

Value TestExpander::expand(cls::ClassifyOp op) {
  return strategy.classify(builder, builder.vmtOf(op.getValue()),
                           resolve(op.getClasses()));
}

Value TestExpander::expand(cls::SupportsOp op) {
  const Implementers &found = implementersOf(op.getInterfaceAttr());
  Value object = op.getObject();
  Value nil = builder.nil();
  if (found.classes.empty())
    return nil;
  return builder.unless(builder.isNil(object), nil, [&]() -> Value {
    Value vmt = builder.vmtOf(object);
    if (found.agreeOnOffset) {
      Value implements = strategy.test(
          builder, vmt, ClassSet(found.classes, /*isExact=*/true));
      int64_t offset = found.offsets[found.classes.front()->number] - 1;
      return arith::SelectOp::create(builder, implements,
                                     builder.offset(object, offset), nil);
    }
    Value entry = lookUpByClass(builder, vmt, found.offsets, 0);
    Value implements = builder.compare(arith::CmpIPredicate::ne, entry,
                                       builder.integer(entry.getType(), 0));
    Value interface = builder.offset(builder.offset(object, -1), entry);
    return arith::SelectOp::create(builder, implements, interface, nil);
  });
}

void ExpandTypeTests::runOnOperation() {
  ModuleOp module = getOperation();
  const TypeTestStrategy *strategy = findTypeTestStrategy(strategyName);
  if (!strategy) {
    emitError(module.getLoc())
        << "unknown type-test strategy '" << strategyName.getValue() << "'";
    return signalPassFailure();
  }
  VmtBuilder builder(module, getAnalysis<ClassHierarchy>());
  if (failed(builder.requireLayout()) || failed(strategy->accept(builder)))
    return signalPassFailure();
  TestExpander expander(builder, *strategy);
  for (Operation *op : collectBackwards<cls::ClassifyOp, cls::IsDynamicOp,
                                        cls::IsOp, cls::SupportsOp>(module)) {
    builder.moveTo(op);
    llvm::TypeSwitch<Operation *>(op)
        .Case<cls::ClassifyOp, cls::IsDynamicOp, cls::IsOp, cls::SupportsOp>(
            [&](auto test) { builder.replace(op, expander.expand(test)); });
  }
  markAnalysesPreserved<ClassHierarchy>();
}

} // namespace clsc
