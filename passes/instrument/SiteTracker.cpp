// Follows each site through a pipeline, to tell what became of it.

#include "passes/instrument/SiteTracker.h"

#include "passes/analysis/Escapes.h"

#include "llvm/ADT/MapVector.h"

using namespace mlir;

namespace clsc {

using Mark = SiteTracker::Mark;

/// A function's name before the pipeline. Its specialised copies keep it, and
/// so count as one target.
constexpr StringLiteral originAttr = "cls.origin";

/// Inlining puts an op's own location first in a chain of call sites.
static Mark *ownMark(Location loc) {
  while (auto inlined = dyn_cast<CallSiteLoc>(loc))
    loc = inlined.getCallee();
  return OpaqueLoc::getUnderlyingLocationOrNull<Mark *>(loc);
}

/// The innermost call of a maker that the op at `loc` was inlined through.
static Mark *enclosingConstruction(Location loc) {
  if (auto inlined = dyn_cast<CallSiteLoc>(loc)) {
    Mark *inner = enclosingConstruction(inlined.getCallee());
    return inner ? inner : enclosingConstruction(inlined.getCaller());
  }
  Mark *mark = ownMark(loc);
  return mark && mark->site->site.kind == SiteKind::Construction ? mark
                                                                 : nullptr;
}

/// An allocation belongs to the construction that it has been inlined into.
static Mark *markOf(Location loc) {
  Mark *mark = ownMark(loc);
  if (mark && mark->site->site.isAllocation())
    if (Mark *construction = enclosingConstruction(loc))
      return construction;
  return mark;
}

static Location withMark(Location loc, Mark &mark) {
  if (auto inlined = dyn_cast<CallSiteLoc>(loc))
    return CallSiteLoc::get(withMark(inlined.getCallee(), mark),
                            inlined.getCaller());
  if (ownMark(loc))
    loc = cast<OpaqueLoc>(loc).getFallbackLocation();
  return OpaqueLoc::get(&mark, loc);
}

/// Whether `op` does the work that the site did.
static bool isUnresolved(Operation *op, const Site &site) {
  if (site.isCall())
    return isa<cls::CallOp, cls::MethodCallOp, func::CallIndirectOp>(op);
  if (site.isAllocation())
    return isa<cls::NewOp, func::CallOp>(op);
  return siteKindOf(op) == site.kind;
}

const TrackedSite *SiteTracker::siteAt(Location loc) {
  Mark *mark = markOf(loc);
  return mark ? mark->site : nullptr;
}

void SiteTracker::begin(ModuleOp module) {
  isActive = true;
  for (Site &site : findSites(module))
    tracked.push_back({std::move(site)});
  for (TrackedSite &entry : tracked) {
    for (Operation *op : entry.site.ops)
      op->setLoc(withMark(op->getLoc(),
                          marks.emplace_back(Mark{&entry, 0, true, {}})));
    holders.insert({&entry, entry.site.function});
  }
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    function->setDiscardableAttr(originAttr, function.getSymNameAttr());
}

/// `ops` are all that one copy of a call has become.
void SiteTracker::noteDirectCalls(StringAttr function,
                                  ArrayRef<Operation *> ops,
                                  const SymbolTable &symbols) {
  llvm::SmallDenseSet<Attribute> targets;
  for (auto call : llvm::make_filter_range(ops, llvm::IsaPred<func::CallOp>)) {
    StringAttr name = cast<func::CallOp>(call).getCalleeAttr().getAttr();
    auto callee = symbols.lookup<func::FuncOp>(name);
    // The error for an abstract method is no target.
    if (!callee ||
        (callee.isExternal() && callee->hasAttr(cls::attr::neverReturns)))
      continue;
    Attribute origin = callee->getDiscardableAttr(originAttr);
    targets.insert(origin ? origin : name);
  }
  if (targets.empty())
    return;
  const Mark &old = *ownMark(ops.front()->getLoc());
  unsigned count = old.targets + targets.size();
  Mark &open = marks.emplace_back(Mark{old.site, count, true, {}});
  Mark &closed = marks.emplace_back(Mark{old.site, count, false, function});
  for (Operation *op : ops)
    op->setLoc(withMark(op->getLoc(),
                        isUnresolved(op, old.site->site) ? open : closed));
}

void SiteTracker::observe(ModuleOp module, StringRef pass) {
  if (!isActive)
    return;
  SymbolTable symbols(module);
  auto before = std::exchange(holders, {});
  auto callsBefore = std::exchange(calls, {});
  for (func::FuncOp function : module.getOps<func::FuncOp>()) {
    llvm::MapVector<Location, SmallVector<Operation *, 1>> copies;
    function.walk([&](Operation *op) {
      if (auto call = dyn_cast<func::CallOp>(op))
        calls.insert(
            {function.getSymNameAttr(), call.getCalleeAttr().getAttr()});
      Mark *mark = markOf(op->getLoc());
      if (!mark || !mark->isOpen)
        return;
      if (isUnresolved(op, mark->site->site))
        holders.insert({mark->site, function.getSymNameAttr()});
      if (mark->site->site.isCall())
        copies[op->getLoc()].push_back(op);
    });
    for (auto &copy : copies)
      noteDirectCalls(function.getSymNameAttr(), copy.second, symbols);
  }
  for (auto holder : before)
    if (!holders.contains(holder) && symbols.lookup(holder.second))
      holder.first->removedBy = pass;
  if (pass.contains("inline"))
    for (auto call : callsBefore)
      if (!calls.contains(call))
        inlined[call.first].push_back(call.second);
}

static void worsen(const Mark &mark, Outcome outcome) {
  mark.site->outcome = std::max(mark.site->outcome, outcome);
  mark.site->targets = std::max(mark.site->targets, mark.targets);
}

static void noteSurvivingCalls(const Mark &mark) {
  if (mark.targets != 0)
    worsen(mark, mark.targets == 1 ? Outcome::Direct : Outcome::Guarded);
}

static std::string obstacleIn(const Fate &fate) {
  if (fate.escapes)
    return "the object escapes at " + positionOf(fate.escape->getLoc());
  return fate.isReturned ? "the object is returned"
                         : "its construction is not inlined";
}

static void removeMarks(ModuleOp module) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([](OpaqueLoc loc) -> Attribute {
    return LocationAttr(ownMark(loc) ? loc.getFallbackLocation()
                                     : Location(loc));
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/false,
                                        /*replaceLocs=*/true);
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    function->removeDiscardableAttr(originAttr);
}

void SiteTracker::end(ModuleOp module, const Reachability &program) {
  isActive = false;
  EscapeAnalysis escapes(program);
  AttrTypeWalker traces;
  SmallVector<TrackedSite *> constructions;
  traces.addWalk([&](OpaqueLoc loc) {
    Mark *mark = ownMark(loc);
    if (mark && mark->site->site.kind == SiteKind::Construction)
      constructions.push_back(mark->site);
    else if (mark)
      noteSurvivingCalls(*mark);
  });
  for (func::FuncOp function : program.functions())
    function.walk([&](Operation *op) {
      traces.walk(LocationAttr(op->getLoc()));
      Mark *mark = markOf(op->getLoc());
      if (!mark || !mark->isOpen || !isUnresolved(op, mark->site->site))
        return;
      worsen(*mark,
             mark->targets ? Outcome::GuardedWithFallback : Outcome::Kept);
      if (isa<func::CallOp>(op) && op->getNumResults() == 1)
        mark->site->obstacle = obstacleIn(escapes.fateOf(op->getResult(0)));
    });
  for (TrackedSite *entry : constructions)
    if (std::exchange(entry->outcome, Outcome::Kept) == Outcome::Removed)
      entry->obstacle = "the routine that allocates is not inlined";
  // A trivial method leaves no trace where it is inlined.
  SetVector<StringAttr> survivors;
  for (func::FuncOp function : program.functions())
    survivors.insert(function.getSymNameAttr());
  for (size_t index = 0; index != survivors.size(); ++index)
    survivors.insert_range(inlined.lookup(survivors[index]));
  for (const Mark &mark : marks)
    if (survivors.contains(mark.function))
      noteSurvivingCalls(mark);
  removeMarks(module);
}

} // namespace clsc
