// Chooses which direct calls replace or precede a method call.

#include "passes/transforms/Dispatch.h"
#include "passes/transforms/Rewrites.h"

using namespace mlir;

namespace clsc {

/// Inlined, such a method costs less than the call that it replaces.
constexpr unsigned smallLeafSize = 10;
/// A test of more classes than this costs as much as the dispatch.
constexpr unsigned maxClassesInTest = 3;

/// The types that `value` had before each cast, its own first.
static SmallVector<Type> declaredTypes(Value value) {
  SmallVector<Type> types{value.getType()};
  while (isa_and_present<cls::CastOp, cls::UpcastOp, cls::VmtOfOp>(
      value.getDefiningOp())) {
    value = value.getDefiningOp()->getOperand(0);
    types.push_back(value.getType());
  }
  return types;
}

static bool fitsCall(func::FuncOp method, cls::MethodCallOp call) {
  return !method || fitsSignature(method, call.getArguments().getTypes(),
                                  call->getResultTypes());
}

bool DispatchPlanner::isSmallLeaf(func::FuncOp method) {
  auto [entry, isNew] = smallLeaves.try_emplace(method);
  if (isNew && !method.isExternal() && sizeOf(method) <= smallLeafSize)
    entry->second = !method
                         .walk([](Operation *op) {
                           return isa<CallOpInterface, cls::MethodCallOp>(op)
                                      ? WalkResult::interrupt()
                                      : WalkResult::advance();
                         })
                         .wasInterrupted();
  return entry->second;
}

BitVector likelyClasses(const Reachability &program, Value receiver) {
  const ClassHierarchy &hierarchy = program.hierarchy;
  const ClassInfo *deepest = hierarchy.declaredClass(receiver.getType());
  for (Type type : declaredTypes(receiver))
    if (const ClassInfo *klass = hierarchy.declaredClass(type))
      deepest = klass->depth > deepest->depth ? klass : deepest;
  BitVector likely = subtreeSet(hierarchy, *deepest);
  return likely &= program.namedClasses();
}

/// Finds a test that, of the `possible` classes, holds just for the `wanted`.
DispatchCase DispatchPlanner::makeCase(func::FuncOp method,
                                       const BitVector &wanted,
                                       const BitVector &possible) const {
  DispatchCase result;
  result.method = method;
  BitVector others = possible;
  others.reset(wanted);
  auto holdsNoOther = [&](const ClassInfo &klass) {
    return others.find_first_in(klass.number, klass.end) < 0;
  };
  ArrayRef<ClassInfo> classes = hierarchy.classes();
  result.isExact = !llvm::all_of(wanted.set_bits(), [&](unsigned number) {
    return holdsNoOther(classes[number]);
  });
  for (unsigned number : wanted.set_bits()) {
    const ClassInfo &klass = classes[number];
    if (result.isExact || result.classes.empty()) {
      result.classes.push_back(&klass);
      continue;
    }
    // One test of the common ancestor may serve both this class and the last.
    const ClassInfo *common = result.classes.back();
    while (common && !common->contains(klass))
      common = common->parent;
    if (!common || !holdsNoOther(*common)) {
      result.classes.push_back(&klass);
      continue;
    }
    llvm::erase_if(result.classes, [&](const ClassInfo *earlier) {
      return common->contains(*earlier);
    });
    result.classes.push_back(common);
  }
  return result;
}

DispatchPlan DispatchPlanner::planOnClass(cls::MethodCallOp call,
                                          Value receiver, MethodGroups groups) {
  DispatchPlan plan;
  plan.targetCount = groups.size();
  if (groups.empty() || (groups.size() > 1 && maxGuards == 0))
    return plan;

  BitVector possible(hierarchy.classes().size());
  BitVector likely = likelyClasses(program, receiver);
  SmallVector<MethodGroups::value_type> candidates, unlikely;
  for (auto &group : groups) {
    possible |= group.second;
    if (group.first)
      (group.second.anyCommon(likely) ? candidates : unlikely).push_back(group);
  }

  plan.isComplete = candidates.size() + unlikely.size() <= maxGuards + 1;
  if (plan.isComplete) {
    candidates.append(unlikely);
    if (auto *abstract = groups.find(nullptr); abstract != groups.end())
      candidates.push_back(*abstract);
  } else {
    if (candidates.size() > maxGuards)
      llvm::erase_if(candidates,
                     [&](auto &group) { return !isSmallLeaf(group.first); });
    if (candidates.size() > maxGuards)
      return plan;
  }

  for (auto &[method, holders] : candidates) {
    DispatchCase next = makeCase(method, holders, possible);
    bool needsTest = !plan.isComplete || holders != possible;
    if (needsTest && next.classes.size() > maxClassesInTest) {
      plan.isComplete = false;
      holders &= likely;
      next = makeCase(method, holders, possible);
      if (next.classes.empty() || next.classes.size() > maxClassesInTest)
        continue;
    }
    if (!fitsCall(next.method, call)) {
      plan.isComplete = false;
      continue;
    }
    next.isLastLikely = holders.anyCommon(likely);
    possible.reset(holders);
    next.isLastLikely &= !possible.anyCommon(likely);
    plan.cases.push_back(std::move(next));
  }
  return plan;
}

/// Empty if one of the classes has no table where `view` points.
MethodGroups DispatchPlanner::groupByTable(cls::InterfaceOfOp view,
                                           unsigned slot,
                                           const BitVector &classes) const {
  uint64_t offset = hierarchy.get(view.getOwnerAttr())
                        .op.findImplementation(view.getInterfaceAttr())
                        .getOffset();
  MethodGroups groups;
  for (unsigned number : classes.set_bits()) {
    auto tables = hierarchy.classes()[number].op.getImplementations();
    // Of the implementations that share a table, the longest fills it.
    ArrayRef<FlatSymbolRefAttr> methods;
    for (cls::ImplementationAttr table : tables)
      if (table.getOffset() == offset &&
          table.getMethods().size() > methods.size())
        methods = table.getMethods();
    if (slot >= methods.size())
      return {};
    groups.try_emplace(program.function(methods[slot]), classes.size())
        .first->second.set(number);
  }
  return groups;
}

DispatchPlan DispatchPlanner::planOnTable(cls::MethodCallOp call,
                                          unsigned slot) const {
  FlatSymbolRefAttr declared = call.getOwnerAttr();
  for (Type type : declaredTypes(call.getReceiver()))
    if (auto interface = dyn_cast<cls::InterfaceType>(type);
        interface && hierarchy.extends(interface.getSymbol(), declared))
      declared = interface.getSymbol();

  DispatchPlan plan;
  for (unsigned number : program.namedClasses().set_bits()) {
    const ClassInfo &klass = hierarchy.classes()[number];
    llvm::SmallMapVector<uint64_t, ArrayRef<FlatSymbolRefAttr>, 2> tables;
    for (cls::ImplementationAttr table : klass.op.getImplementations())
      if (hierarchy.extends(table.getInterface(), declared) &&
          table.getMethods().size() > tables[table.getOffset()].size())
        tables[table.getOffset()] = table.getMethods();
    for (auto [offset, methods] : tables)
      if (methods[slot] && fitsCall(program.function(methods[slot]), call))
        plan.cases.push_back(
            {program.function(methods[slot]), {&klass}, true, false, offset});
    if (plan.cases.size() > maxGuards + 1)
      return {};
  }
  if (!plan.cases.empty())
    plan.cases.back().isLastLikely = true;
  return plan;
}

DispatchPlan DispatchPlanner::plan(cls::MethodCallOp call, const Facts &facts,
                                   unsigned guards) {
  maxGuards = guards;
  Value receiver = call.getReceiver();
  unsigned slot = hierarchy.slotIndex(call.getOwnerAttr(), call.getSlotAttr());
  if (const ClassInfo *owner = hierarchy.find(call.getOwnerAttr()))
    return planOnClass(call, receiver,
                       groupByMethod(program, *owner, slot,
                                     facts.classesOf(receiver).classes));

  // A table's methods get the object behind their first argument.
  receiver = cls::stripCasts(receiver);
  if (call.getArguments().empty() ||
      cls::stripCasts(call.getArguments()[0]) != receiver)
    return {};
  if (auto view = receiver.getDefiningOp<cls::InterfaceOfOp>()) {
    BitVector classes = facts.classesOf(view.getObject()).classes;
    classes &= subtreeSet(hierarchy, hierarchy.get(view.getOwnerAttr()));
    DispatchPlan plan =
        planOnClass(call, view.getObject(), groupByTable(view, slot, classes));
    plan.seesObject = true;
    return plan;
  }
  return maxGuards == 0 ? DispatchPlan() : planOnTable(call, slot);
}

} // namespace clsc
