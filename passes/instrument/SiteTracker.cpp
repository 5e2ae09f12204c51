// Follows each site through a pipeline, to tell what became of it.

#include "passes/instrument/SiteTracker.h"

#include "passes/analysis/Reachability.h"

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
  return siteKindOf(op) == site.kind;
}

const TrackedSite *SiteTracker::siteAt(Location loc) {
  Mark *mark = ownMark(loc);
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
  for (func::FuncOp function : module.getOps<func::FuncOp>()) {
    llvm::MapVector<Location, SmallVector<Operation *, 1>> copies;
    function.walk([&](Operation *op) {
      Mark *mark = ownMark(op->getLoc());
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
}

static void worsen(const Mark &mark, Outcome outcome) {
  mark.site->outcome = std::max(mark.site->outcome, outcome);
  mark.site->targets = std::max(mark.site->targets, mark.targets);
}

static void noteSurvivingCalls(const Mark &mark) {
  if (mark.targets != 0)
    worsen(mark, mark.targets == 1 ? Outcome::Direct : Outcome::Guarded);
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
  AttrTypeWalker traces;
  traces.addWalk([](OpaqueLoc loc) {
    if (Mark *mark = ownMark(loc))
      noteSurvivingCalls(*mark);
  });
  for (func::FuncOp function : program.functions())
    function.walk([&](Operation *op) {
      traces.walk(LocationAttr(op->getLoc()));
      if (Mark *mark = ownMark(op->getLoc());
          mark && mark->isOpen && isUnresolved(op, mark->site->site))
        worsen(*mark,
               mark->targets ? Outcome::GuardedWithFallback : Outcome::Kept);
    });
  // An empty method leaves no trace where it is inlined.
  for (const Mark &mark : marks)
    if (mark.function &&
        program.isReached(program.symbols.lookup(mark.function)))
      noteSurvivingCalls(mark);
  removeMarks(module);
}

} // namespace clsc
