// What a compilation does to measure, explain or check its optimisations.

#include "lib/driver/Experiment.h"

#include "passes/analysis/Reachability.h"
#include "passes/instrument/Passes.h"
#include "passes/printers/Passes.h"
#include "passes/profile/Passes.h"

#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

using namespace clsc;
using namespace mlir;
namespace json = llvm::json;

namespace {

/// Goes on either side of the passes that the tracker follows.
struct TrackSites : PassWrapper<TrackSites, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TrackSites)

  TrackSites(SiteTracker &tracker, bool begins)
      : tracker(tracker), begins(begins) {}

  StringRef getName() const override { return "TrackSites"; }

  void runOnOperation() override {
    if (begins)
      tracker.begin(getOperation());
    else
      tracker.end(getOperation(), getAnalysis<Reachability>());
  }

  SiteTracker &tracker;
  bool begins;
};

struct ObserveSites : PassInstrumentation {
  explicit ObserveSites(SiteTracker &tracker) : tracker(tracker) {}

  void runAfterPass(Pass *pass, Operation *op) override {
    if (auto module = dyn_cast<ModuleOp>(op); module && !op->getParentOp())
      tracker.observe(module, pass->getArgument());
  }

  SiteTracker &tracker;
};

} // namespace

Experiment::Experiment(MLIRContext &context, const Invocation &invocation)
    : invocation(invocation) {
  if (!invocation.remarks.empty() || invocation.statisticsFile)
    remarks.emplace(context);
}

void Experiment::addPassesBefore(PassManager &passes) {
  // Profiles name the sites of the program as it was written.
  if (!invocation.profiles.empty())
    passes.addPass(createApplyProfile({llvm::to_vector(invocation.profiles)}));
  if (!invocation.profileToWrite.empty())
    passes.addPass(createCountReceivers({invocation.profileToWrite}));
  if (invocation.checksOptimizations)
    passes.addPass(createAddWitnesses());
  if (!remarks)
    return;
  passes.addPass(std::make_unique<TrackSites>(tracker, /*begins=*/true));
  passes.addInstrumentation(std::make_unique<ObserveSites>(tracker));
}

LogicalResult Experiment::addPassesAfter(PassManager &passes) {
  if ((remarks || invocation.checksOptimizations) &&
      llvm::any_of(passes.getPasses(), [](Pass &pass) {
        return pass.getArgument() == "lower-objects";
      }))
    return emitError(UnknownLoc::get(passes.getContext()),
                     "'--remarks', '--stats' and '--check-optimizations' need "
                     "the classes, which this '--pass-pipeline' lowers");
  if (remarks)
    passes.addPass(std::make_unique<TrackSites>(tracker, /*begins=*/false));
  if (!invocation.printer.empty()) {
    const std::string &analysis = invocation.pipeline.devirtualize;
    passes.addPass(createPrintAnalysis(
        {invocation.printer, analysis == "none" ? "cha" : analysis},
        printStream));
  }
  if (invocation.checksOptimizations)
    passes.addPass(createExpandWitnesses());
  return success();
}

/// The calls of these kinds that are still in the program, by outcome.
static json::Object countCalls(ArrayRef<TrackedSite> sites,
                               ArrayRef<SiteKind> kinds) {
  constexpr unsigned fewTargets = 3;
  std::map<Outcome, int64_t> outcomes;
  std::map<unsigned, int64_t> guarded;
  int64_t total = 0, few = 0;
  for (const TrackedSite &entry : sites) {
    if (!llvm::is_contained(kinds, entry.site.kind) ||
        entry.outcome == Outcome::Removed)
      continue;
    ++total;
    ++outcomes[entry.outcome];
    few += entry.outcome <= Outcome::Guarded && entry.targets <= fewTargets;
    if (entry.outcome == Outcome::Guarded)
      ++guarded[entry.targets];
  }

  json::Object counts{{"total", total}}, percents, byTargets;
  for (auto [name, count] :
       std::initializer_list<std::pair<StringRef, int64_t>>{
           {"direct", outcomes[Outcome::Direct]},
           {"guarded", outcomes[Outcome::Guarded]},
           {"guarded-with-fallback", outcomes[Outcome::GuardedWithFallback]},
           {"indirect", outcomes[Outcome::Kept]},
           {"at-most-3-targets", few}}) {
    counts[name] = count;
    percents[name] = total ? 100 * count / total : 0;
  }
  for (auto [targets, count] : guarded)
    byTargets[std::to_string(targets)] = count;
  counts["guarded-by-targets"] = std::move(byTargets);
  counts["percent"] = std::move(percents);
  return counts;
}

static std::string statisticsOf(ArrayRef<TrackedSite> sites,
                                const RemarkLog &remarks) {
  using enum SiteKind;
  json::Value all = json::Object{
      {"call-sites",
       json::Object{{"all", countCalls(sites, {VirtualCall, InterfaceCall})},
                    {"interface", countCalls(sites, InterfaceCall)},
                    {"virtual", countCalls(sites, VirtualCall)}}},
      {"passes", remarks.countOutcomes()}};
  return llvm::formatv("{0:2}\n", all);
}

std::vector<Experiment::Report> Experiment::reports() const {
  std::vector<Report> reports;
  if (!invocation.remarks.empty())
    reports.push_back(
        {invocation.remarksFile,
         remarks->print(tracker.sites(), invocation.remarks == "yaml")});
  if (invocation.statisticsFile)
    reports.push_back(
        {*invocation.statisticsFile, statisticsOf(tracker.sites(), *remarks)});
  return reports;
}
