// What the passes did at each place in the source, and what they could not do.

#include "lib/driver/Remarks.h"

#include "passes/instrument/SiteTracker.h"

#include "mlir/IR/Remarks.h"
#include "llvm/Remarks/YAMLRemarkSerializer.h"

#include <set>

using namespace clsc;
using namespace mlir;

static RemarkLog::Entry entryAt(Location loc, const TrackedSite *tracked) {
  RemarkLog::Entry entry;
  if (auto at = (tracked ? tracked->site.loc : loc)
                    ->findInstanceOf<FileLineColLoc>()) {
    entry.file = at.getFilename().str();
    entry.line = at.getLine();
    entry.column = at.getColumn();
  }
  if (tracked)
    entry.site = tracked->site.description;
  return entry;
}

class RemarkLog::Listener : public remark::detail::MLIRRemarkStreamerBase {
public:
  explicit Listener(RemarkLog &log) : log(log) {}

  void streamOptimizationRemark(const remark::detail::Remark &remark) override {
    Location loc = remark.getLocation();
    const TrackedSite *tracked = SiteTracker::siteAt(loc);
    Entry entry = entryAt(loc, tracked);
    entry.pass = remark.getCategoryName();
    // The guards of a call are no type tests of the source.
    if (tracked && tracked->site.isCall() && entry.pass == "fold-type-tests")
      return;
    if (tracked && tracked->site.kind == SiteKind::AllocationInMaker)
      return;
    entry.outcome = remark.getRemarkName();
    entry.function = remark.getFunction();
    for (const remark::detail::Remark::Arg &part : remark.getArgs())
      entry.message += part.val;
    entry.isPassed = remark.getRemarkType() == llvm::remarks::Type::Passed;
    log.entries[{loc.getAsOpaquePointer(), entry.function, entry.pass}] = entry;
    // That a callee was copied does not tell what became of the site.
    if (entry.pass != "specialize-methods")
      log.explained.insert(tracked);
  }

private:
  RemarkLog &log;
};

RemarkLog::RemarkLog(MLIRContext &context) {
  remark::RemarkCategories categories;
  categories.passed = categories.missed = ".*";
  (void)remark::enableOptimizationRemarks(
      context, std::make_unique<Listener>(*this),
      std::make_unique<remark::RemarkEmittingPolicyAll>(), categories);
}

/// Tells what became of a site, where no pass has said why.
static RemarkLog::Entry describeOutcome(const TrackedSite &tracked) {
  RemarkLog::Entry entry = entryAt(tracked.site.loc, &tracked);
  entry.function = tracked.site.function.str();
  entry.isPassed = tracked.outcome != Outcome::Kept;
  entry.pass =
      entry.isPassed && !tracked.removedBy.empty() ? tracked.removedBy : "clsc";
  if (tracked.outcome == Outcome::Kept) {
    entry.outcome = "kept";
    entry.message = tracked.obstacle.empty()
                        ? "no pass that ran could change it"
                        : tracked.obstacle;
  } else if (tracked.outcome != Outcome::Removed) {
    entry.outcome = "direct";
    entry.message = "direct calls: " + std::to_string(tracked.targets);
    if (tracked.outcome == Outcome::GuardedWithFallback)
      entry.message += ", then a dynamic one";
  } else {
    entry.outcome = "removed";
    entry.message = tracked.removedBy.empty() ? "its routine never runs"
                                              : "it is decided or never runs";
  }
  return entry;
}

static void printText(const RemarkLog::Entry &entry, raw_ostream &stream) {
  if (!entry.file.empty())
    stream << entry.file << ':' << entry.line << ':' << entry.column << ": ";
  stream << (entry.isPassed ? "passed: " : "missed: ");
  if (!entry.site.empty())
    stream << entry.site << ": ";
  stream << entry.message << " [" << entry.pass << " in " << entry.function
         << "]\n";
}

static void printYaml(const RemarkLog::Entry &entry, raw_ostream &stream) {
  llvm::remarks::Remark remark;
  remark.RemarkType = entry.isPassed ? llvm::remarks::Type::Passed
                                     : llvm::remarks::Type::Missed;
  remark.PassName = entry.pass;
  remark.RemarkName = entry.outcome;
  remark.FunctionName = entry.function;
  if (!entry.file.empty())
    remark.Loc = {entry.file, entry.line, entry.column};
  if (!entry.site.empty()) {
    remark.Args.emplace_back("Site", entry.site);
    remark.Args.emplace_back("String", ": ");
  }
  remark.Args.emplace_back("String", entry.message);
  llvm::remarks::YAMLRemarkSerializer(stream).emit(remark);
}

std::string RemarkLog::print(ArrayRef<TrackedSite> sites, bool asYaml) const {
  auto gathered = llvm::make_second_range(entries);
  std::set<Entry> sorted(gathered.begin(), gathered.end());
  for (const TrackedSite &tracked : sites)
    if (!explained.contains(&tracked) &&
        tracked.site.kind != SiteKind::AllocationInMaker)
      sorted.insert(describeOutcome(tracked));
  std::string text;
  llvm::raw_string_ostream stream(text);
  for (const Entry &entry : sorted)
    (asYaml ? printYaml : printText)(entry, stream);
  return text;
}

llvm::json::Object RemarkLog::countOutcomes() const {
  llvm::json::Object passes;
  for (const Entry &entry : llvm::make_second_range(entries)) {
    llvm::json::Object &outcomes =
        *passes.try_emplace(entry.pass, llvm::json::Object())
             .first->second.getAsObject();
    int64_t count = outcomes.getInteger(entry.outcome).value_or(0);
    outcomes[entry.outcome] = count + 1;
  }
  return passes;
}
