// Makes a program count the classes at its sites, and reads the counts back.

#include "passes/analysis/ClassHierarchy.h"
#include "passes/instrument/Sites.h"
#include "passes/lowering/Expander.h"
#include "passes/profile/Format.h"
#include "passes/profile/Passes.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_APPLYPROFILE
#define GEN_PASS_DEF_COUNTRECEIVERS
#include "passes/profile/Passes.h.inc"

namespace {

/// What a profile speaks of, and the names that it uses.
struct Vocabulary {
  Vocabulary(ModuleOp module, const ClassHierarchy &hierarchy);

  std::vector<Site> sites;
  /// Classes are in the order of their numbers.
  std::vector<std::string> siteNames, classNames;
  /// A sum, so that the order of the module does not count.
  uint64_t fingerprint = 0;
};

} // namespace

Vocabulary::Vocabulary(ModuleOp module, const ClassHierarchy &hierarchy)
    : sites(findSites(module)) {
  std::erase_if(sites, [](const Site &site) { return site.isAllocation(); });
  for (const Site &site : sites)
    fingerprint += llvm::xxh3_64bits(
        siteNames.emplace_back(escapeForProfile(site.name())));
  for (const ClassInfo &klass : hierarchy.classes()) {
    std::string name =
        classNames.emplace_back(escapeForProfile(klass.op.getSymName()));
    if (klass.parent)
      name += "\t" + classNames[klass.parent->number];
    fingerprint += llvm::xxh3_64bits(name);
  }
}

// Counting.

namespace {

class CounterWriter {
public:
  CounterWriter(ModuleOp module, const ClassHierarchy &hierarchy);

  void count(Operation *op, size_t site);
  void start(func::FuncOp entry, const Vocabulary &vocabulary, StringRef file);

private:
  Value number(size_t value) {
    return builder.integer(builder.getI32Type(), int64_t(value));
  }
  Value strings(ArrayRef<std::string> texts);
  func::FuncOp counterFor(Type type, const ClassInfo &root);

  Expander builder;
  const ClassHierarchy &hierarchy;
  /// The root of the classes that have interfaces; null if none has.
  const ClassInfo *implementer = nullptr;
};

} // namespace

CounterWriter::CounterWriter(ModuleOp module, const ClassHierarchy &hierarchy)
    : builder(module), hierarchy(hierarchy) {
  for (const ClassInfo &klass : hierarchy.classes())
    if (!implementer && !klass.op.getImplementations().empty())
      implementer = &klass.root();
}

/// Comparing VMTs makes no class live, as a table of their addresses would.
func::FuncOp CounterWriter::counterFor(Type type, const ClassInfo &root) {
  auto define = [&](func::FuncOp function) {
    // Inlined, it would repeat the list of all classes at each site.
    function->setAttr(cls::attr::cold, builder.getUnitAttr());
    Value value = function.getArgument(0);
    builder.unless(builder.isNil(value), {}, [&] {
      // Descendants come first, as `cls.classify` takes the first match.
      SmallVector<Attribute> classes;
      for (const ClassInfo &klass : llvm::reverse(hierarchy.subtree(root)))
        classes.push_back(klass.name());
      Value place = cls::ClassifyOp::create(builder, value,
                                            builder.getArrayAttr(classes));
      Value isStranger = builder.compare(arith::CmpIPredicate::eq, place,
                                         number(classes.size()));
      return builder.unless(isStranger, {}, [&] {
        Value klass =
            arith::SubIOp::create(builder, number(root.end - 1), place);
        return builder.callRuntime("clsc_profile_count", {},
                                   {function.getArgument(1), klass},
                                   {cls::attr::neverRaises});
      });
    });
    func::ReturnOp::create(builder);
  };
  StringRef form = isa<cls::VmtType>(type) ? "class." : "object.";
  return builder.helper(
      "cls.count_" + form + root.op.getSymName(),
      builder.getFunctionType({type, builder.getI32Type()}, {}), define);
}

void CounterWriter::count(Operation *op, size_t site) {
  builder.moveTo(op);
  Value value = op->getOperand(0);
  const ClassInfo *declared = hierarchy.declaredClass(value.getType());
  const ClassInfo *root = declared ? &declared->root() : implementer;
  if (!root)
    return;
  Type type = cls::RefType::get(root->name());
  if (isa<cls::VmtType>(value.getType()))
    type = cls::VmtType::get(root->name());
  value = isa<cls::InterfaceType>(value.getType())
              ? cls::ObjectOfOp::create(builder, type, value)
              : builder.castTo(type, value);
  func::FuncOp counter = counterFor(type, *root);
  func::CallOp::create(builder, counter, ValueRange{value, number(site)});
}

/// The texts, each with a zero after it.
Value CounterWriter::strings(ArrayRef<std::string> texts) {
  std::string bytes = llvm::join(texts, StringRef("\0", 1));
  return builder.addressOf(builder.shareText("cls.profile", bytes));
}

void CounterWriter::start(func::FuncOp entry, const Vocabulary &vocabulary,
                          StringRef file) {
  builder.moveTo(&entry.front().front());
  Value arguments[] = {strings(file.str()),
                       strings(profileHeader(vocabulary.fingerprint)),
                       strings(vocabulary.siteNames),
                       number(vocabulary.siteNames.size()),
                       strings(vocabulary.classNames),
                       number(vocabulary.classNames.size())};
  builder.callRuntime("clsc_profile_start", {}, arguments,
                      {cls::attr::neverRaises});
}

// Reading.

namespace {

class ProfileReader {
public:
  ProfileReader(ModuleOp module, const ClassHierarchy &hierarchy);

  LogicalResult add(StringRef path);
  void attachCounts();

private:
  Builder builder;
  const ClassHierarchy &hierarchy;
  Vocabulary vocabulary;
  llvm::StringMap<unsigned> siteNumbers, classNumbers;
  /// By site, then by class number.
  std::vector<std::map<unsigned, uint64_t>> counts;
};

} // namespace

ProfileReader::ProfileReader(ModuleOp module, const ClassHierarchy &hierarchy)
    : builder(module), hierarchy(hierarchy), vocabulary(module, hierarchy),
      counts(vocabulary.sites.size()) {
  for (auto [number, name] : llvm::enumerate(vocabulary.siteNames))
    siteNumbers[name] = number;
  for (auto [number, name] : llvm::enumerate(vocabulary.classNames))
    classNumbers[name] = number;
}

LogicalResult ProfileReader::add(StringRef path) {
  auto complain = [&](unsigned line, const Twine &problem) -> LogicalResult {
    Location loc = builder.getUnknownLoc();
    if (line != 0)
      loc = FileLineColLoc::get(builder.getContext(), path, line, 1);
    return emitError(loc, "'" + path + "' " + problem);
  };
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return complain(0, "cannot be read: " +
                           StringRef(file.getError().message()).lower());
  std::optional<Profile> profile =
      parseProfile((*file)->getBuffer(), [&](unsigned line, const Twine &why) {
        (void)complain(line, why);
      });
  if (!profile)
    return failure();
  if (profile->fingerprint != vocabulary.fingerprint)
    return complain(0, "is stale: it was recorded from a program with other "
                       "classes, calls or type tests");
  for (const Profile::Count &entry : profile->counts) {
    auto site = siteNumbers.find(entry.site);
    auto klass = classNumbers.find(entry.klass);
    if (site == siteNumbers.end())
      return complain(entry.line, "is damaged: the program has no such site");
    if (klass == classNumbers.end())
      return complain(entry.line, "is damaged: the program has no such class");
    uint64_t &count = counts[site->second][klass->second];
    count = std::min<uint64_t>(count + entry.count, INT64_MAX);
  }
  return success();
}

void ProfileReader::attachCounts() {
  for (auto [site, classes] : llvm::zip(vocabulary.sites, counts)) {
    SmallVector<NamedAttribute> entries;
    for (auto [number, count] : classes)
      if (count != 0)
        entries.emplace_back(hierarchy.classes()[number].op.getSymNameAttr(),
                             builder.getI64IntegerAttr(int64_t(count)));
    for (Operation *op : site.ops)
      op->setDiscardableAttr(cls::attr::receivers,
                             builder.getDictionaryAttr(entries));
  }
}

namespace {

struct CountReceivers : impl::CountReceiversBase<CountReceivers> {
  using CountReceiversBase::CountReceiversBase;

  void runOnOperation() override {
    ModuleOp module = getOperation();
    auto name = module->getAttrOfType<FlatSymbolRefAttr>(cls::attr::entry);
    auto entry = name ? module.lookupSymbol<func::FuncOp>(name) : nullptr;
    if (!entry || entry.isExternal()) {
      emitError(module.getLoc(), "only a module that defines its 'cls.entry' "
                                 "can write a profile");
      return signalPassFailure();
    }
    const auto &hierarchy = getAnalysis<ClassHierarchy>();
    Vocabulary vocabulary(module, hierarchy);
    CounterWriter writer(module, hierarchy);
    for (auto [number, site] : llvm::enumerate(vocabulary.sites))
      for (Operation *op : site.ops)
        writer.count(op, number);
    writer.start(entry, vocabulary, file);
  }
};

struct ApplyProfile : impl::ApplyProfileBase<ApplyProfile> {
  using ApplyProfileBase::ApplyProfileBase;

  void runOnOperation() override {
    ProfileReader reader(getOperation(), getAnalysis<ClassHierarchy>());
    for (const std::string &path : files)
      if (failed(reader.add(path)))
        return signalPassFailure();
    if (!files.empty())
      reader.attachCounts();
    markAllAnalysesPreserved();
  }
};

} // namespace
} // namespace clsc
