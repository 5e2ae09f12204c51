// Prints the classes that an analysis finds at each site, alone or beside those
// that a profile has seen there.

#include "passes/analysis/Facts.h"
#include "passes/instrument/Sites.h"
#include "passes/printers/Printers.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace clsc {
namespace {

/// The calls and type tests of a module.
class Receivers {
public:
  explicit Receivers(PrintJob &job);

  /// For each site, what the analysis finds. Nothing after an error.
  std::optional<std::vector<PossibleClasses>> ask(StringRef analysis);
  /// The methods that a call runs on objects of these classes.
  size_t countTargets(const Site &site, const BitVector &classes) const;
  std::string list(const BitVector &classes) const;

  const Reachability &program;
  const ClassHierarchy &hierarchy;
  std::vector<Site> sites;

private:
  SmallVector<FlatSymbolRefAttr, 1> methodsOf(const ClassInfo &klass,
                                              cls::MethodCallOp call) const;
  BitVector candidates(const Site &site) const;

  PrintJob &job;
};

/// A set of classes at one site.
struct Extent {
  size_t classes = 0, targets = 0;
  /// The classes that were seen, and that are not in the set.
  size_t missed = 0;
};

struct Comparison {
  const Site *site = nullptr;
  uint64_t count = 0;
  std::string seenClasses = {};
  /// What was seen, and then each analysis's answer.
  SmallVector<Extent, 4> extents = {};
};

} // namespace

Receivers::Receivers(PrintJob &job)
    : program(job.analyses.getAnalysis<Reachability>()),
      hierarchy(program.hierarchy), sites(findSites(job.module)), job(job) {
  std::erase_if(sites, [](const Site &site) { return site.isAllocation(); });
}

/// An abstract method is null.
SmallVector<FlatSymbolRefAttr, 1>
Receivers::methodsOf(const ClassInfo &klass, cls::MethodCallOp call) const {
  unsigned slot = hierarchy.slotIndex(call.getOwnerAttr(), call.getSlotAttr());
  SmallVector<FlatSymbolRefAttr, 1> methods;
  if (const ClassInfo *owner = hierarchy.find(call.getOwnerAttr())) {
    if (owner->contains(klass))
      methods.push_back(klass.method(slot));
    return methods;
  }
  for (cls::ImplementationAttr table : klass.op.getImplementations())
    if (hierarchy.extends(table.getInterface(), call.getOwnerAttr()))
      methods.push_back(table.getMethods()[slot]);
  return methods;
}

/// The classes with which the site makes sense at all.
BitVector Receivers::candidates(const Site &site) const {
  BitVector classes(hierarchy.classes().size());
  Operation *op = site.ops.front();
  if (auto call = dyn_cast<cls::MethodCallOp>(op)) {
    for (const ClassInfo &klass : hierarchy.classes())
      classes[klass.number] = !methodsOf(klass, call).empty();
    return classes;
  }
  const ClassInfo *declared =
      hierarchy.declaredClass(op->getOperand(0).getType());
  return declared ? subtreeSet(hierarchy, declared->root()) : classes;
}

std::optional<std::vector<PossibleClasses>> Receivers::ask(StringRef analysis) {
  std::unique_ptr<ClassAnalysis> classes =
      createClassAnalysis(analysis, program, job.module);
  if (!classes) {
    job.hasFailed = true;
    return std::nullopt;
  }
  std::vector<PossibleClasses> answers(
      sites.size(), {BitVector(hierarchy.classes().size()), false});
  DenseMap<Operation *, PossibleClasses *> answerOf;
  for (auto [site, answer] : llvm::zip(sites, answers))
    for (Operation *op : site.ops)
      answerOf[op] = &answer;
  Facts facts(*classes);
  for (func::FuncOp function : program.functions())
    facts.walk(function, [&](Operation *op) {
      if (PossibleClasses *answer = answerOf.lookup(op))
        answer->unite(facts.classesOf(op->getOperand(0)));
    });
  for (auto [site, answer] : llvm::zip(sites, answers))
    answer.classes &= candidates(site);
  return answers;
}

size_t Receivers::countTargets(const Site &site,
                               const BitVector &classes) const {
  llvm::SmallDenseSet<Attribute> targets;
  if (auto call = dyn_cast<cls::MethodCallOp>(site.ops.front()))
    for (unsigned number : classes.set_bits())
      for (Attribute method : methodsOf(hierarchy.classes()[number], call))
        if (method)
          targets.insert(method);
  return targets.size();
}

std::string Receivers::list(const BitVector &classes) const {
  SmallVector<StringRef> names;
  for (unsigned number : classes.set_bits())
    names.push_back(hierarchy.classes()[number].op.getSymName());
  return "{" + llvm::join(names, ", ") + "}";
}

static std::string heading(const Site &site) {
  return formatv("{0}: {1} [in {2}]", positionOf(site.loc), site.description,
                 site.function.getValue());
}

void printReceivers(PrintJob &job) {
  Receivers receivers(job);
  if (auto answers = receivers.ask(job.analysis))
    for (auto [site, answer] : llvm::zip(receivers.sites, *answers))
      job.stream << heading(site) << ": " << receivers.list(answer.classes)
                 << (answer.mayBeNil ? " or nil\n" : "\n");
}

// Precision.

/// For the sites that ran.
static std::vector<Comparison> compare(Receivers &receivers, PrintJob &job) {
  std::vector<std::vector<PossibleClasses>> answers;
  for (StringRef analysis : classAnalysisNames())
    if (auto answer = receivers.ask(analysis))
      answers.push_back(std::move(*answer));

  std::vector<Comparison> comparisons;
  bool hasProfile = receivers.sites.empty();
  for (auto [index, site] : llvm::enumerate(receivers.sites)) {
    auto counts =
        site.ops.front()->getAttrOfType<DictionaryAttr>(cls::attr::receivers);
    hasProfile |= bool(counts);
    if (!counts || counts.empty())
      continue;
    Comparison &row = comparisons.emplace_back(Comparison{&site});
    BitVector seen(receivers.hierarchy.classes().size());
    for (NamedAttribute entry : counts) {
      const ClassInfo *klass =
          receivers.hierarchy.find(FlatSymbolRefAttr::get(entry.getName()));
      auto count = dyn_cast<IntegerAttr>(entry.getValue());
      if (!klass || !count)
        continue;
      seen.set(klass->number);
      row.count += count.getValue().getLimitedValue();
    }
    row.seenClasses = receivers.list(seen);
    auto measure = [&](const BitVector &classes) {
      row.extents.push_back({classes.count(),
                             receivers.countTargets(site, classes),
                             BitVector(seen).reset(classes).count()});
    };
    measure(seen);
    for (const std::vector<PossibleClasses> &answer : answers)
      measure(answer[index].classes);
  }
  if (!hasProfile) {
    emitError(UnknownLoc::get(job.module.getContext()),
              "precision is measured against a profile, and none was applied");
    job.hasFailed = true;
  }
  return comparisons;
}

static SmallVector<StringRef> columnNames() {
  SmallVector<StringRef> names = {"seen"};
  llvm::append_range(names, classAnalysisNames());
  return names;
}

static void printSummary(ArrayRef<Comparison> rows, raw_ostream &stream) {
  size_t calls = llvm::count_if(
      rows, [](const Comparison &row) { return row.site->isCall(); });
  size_t tests = rows.size() - calls;
  stream << formatv("Calls that ran: {0}. Type tests that ran: {1}.\n\n", calls,
                    tests);
  stream << "           classes  targets  calls with  calls with   classes\n"
            "          per call per call  one target none spare   per test"
            "  unsound\n";
  auto per = [](size_t sum, size_t count) {
    return double(sum) / double(std::max<size_t>(count, 1));
  };
  for (auto [column, name] : llvm::enumerate(columnNames())) {
    size_t callClasses = 0, testClasses = 0, targets = 0;
    size_t single = 0, exact = 0, unsound = 0;
    for (const Comparison &row : rows) {
      const Extent &extent = row.extents[column];
      unsound += extent.missed != 0;
      (row.site->isCall() ? callClasses : testClasses) += extent.classes;
      targets += extent.targets;
      single += extent.targets == 1;
      exact += row.site->isCall() && extent.missed == 0 &&
               extent.targets == row.extents.front().targets;
    }
    stream << formatv("{0,-9} {1,8:f2} {2,8:f2} {3,11:p1} {4,10:p1} {5,10:f2} "
                      "{6,8}\n",
                      name, per(callClasses, calls), per(targets, calls),
                      per(single, calls), per(exact, calls),
                      per(testClasses, tests), unsound);
  }
}

void printPrecision(PrintJob &job) {
  Receivers receivers(job);
  std::vector<Comparison> rows = compare(receivers, job);
  if (job.hasFailed)
    return;
  for (const Comparison &row : rows) {
    job.stream << heading(*row.site) << ": count " << row.count << ", "
               << row.seenClasses << '\n';
    for (auto [name, extent] : llvm::zip(columnNames(), row.extents)) {
      job.stream << formatv("  {0,-8} classes {1}", name, extent.classes);
      if (row.site->isCall())
        job.stream << ", targets " << extent.targets;
      if (extent.missed != 0)
        job.stream << ", UNSOUND: misses " << extent.missed << " of those seen";
      job.stream << '\n';
    }
  }
  job.stream << (rows.empty() ? "" : "\n");
  printSummary(rows, job.stream);
}

static std::string quoted(StringRef text) {
  return "\"" + llvm::join(llvm::to_vector(llvm::split(text, '"')), "\"\"") +
         "\"";
}

void printPrecisionAsCsv(PrintJob &job) {
  Receivers receivers(job);
  std::vector<Comparison> rows = compare(receivers, job);
  if (job.hasFailed)
    return;
  job.stream
      << "position,function,site,count,analysis,classes,targets,missed\n";
  for (const Comparison &row : rows)
    for (auto [name, extent] : llvm::zip(columnNames(), row.extents))
      job.stream << formatv(
          "{0},{1},{2},{3},{4},{5},{6},{7}\n",
          quoted(positionOf(row.site->loc)), quoted(row.site->function),
          quoted(row.site->description), row.count, quoted(name),
          extent.classes,
          row.site->isCall() ? std::to_string(extent.targets) : "",
          extent.missed);
}

} // namespace clsc
