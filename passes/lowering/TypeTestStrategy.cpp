// The built-in strategies of `expand-type-tests`.

#include "passes/lowering/TypeTestStrategy.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using arith::CmpIPredicate;

namespace clsc {

ClassSet::ClassSet(ArrayRef<const ClassInfo *> listed, bool isExact)
    : listed(listed), isExact(isExact) {
  auto sorted = llvm::to_vector(listed);
  llvm::sort(sorted, [](const ClassInfo *left, const ClassInfo *right) {
    return left->number < right->number;
  });
  for (const ClassInfo *klass : sorted) {
    unsigned end = isExact ? klass->number + 1 : klass->end;
    if (!ranges.empty() && klass->number <= ranges.back().end)
      ranges.back().end = std::max(ranges.back().end, end);
    else
      ranges.push_back({klass->number, end});
  }
}

/// Whether `test` holds for any of `items`.
template <typename Items, typename Test>
static Value anyOf(VmtBuilder &builder, const Items &items, Test test) {
  Value result;
  for (const auto &item : items) {
    Value holds = test(item);
    result = result ? arith::OrIOp::create(builder, result, holds) : holds;
  }
  return result;
}

static Value isClass(VmtBuilder &builder, Value vmt, const ClassInfo &klass) {
  return cls::EqualOp::create(builder, vmt, builder.vmtAddress(klass));
}

static Value testEach(VmtBuilder &builder, Value vmt, const ClassSet &set) {
  return anyOf(builder, set.ranges, [&](ClassSet::Range range) {
    return anyOf(
        builder,
        builder.hierarchy.classes().slice(range.first, range.end - range.first),
        [&](const ClassInfo &klass) { return isClass(builder, vmt, klass); });
  });
}

static Value testRanges(VmtBuilder &builder, Value vmt, const ClassSet &set) {
  return anyOf(builder, set.ranges, [&](ClassSet::Range range) {
    const ClassInfo &first = builder.hierarchy.classes()[range.first];
    if (range.end - range.first == 1)
      return isClass(builder, vmt, first);
    Value distance = builder.distance(builder.vmtAddress(first), vmt);
    auto extent = static_cast<int64_t>(builder.extent(range.first, range.end));
    return builder.compare(CmpIPredicate::ult, distance, builder.word(extent));
  });
}

/// The place of `vmt`'s class among the `count` classes from `first` on, or
/// `count` if it is not one of them.
static Value placeAmong(VmtBuilder &builder, Value vmt, unsigned first,
                        unsigned count) {
  Value number =
      builder.loadConstantWord(builder.wordType, vmt, vmt_word::number);
  if (count == builder.hierarchy.classes().size())
    return number;
  Value place = arith::SubIOp::create(builder, number, builder.word(first));
  return arith::MinUIOp::create(builder, place, builder.word(count));
}

static Value loadElement(VmtBuilder &builder, cls::DataAttr table,
                         unsigned width, Value index) {
  Type type = builder.getIntegerType(8 * width);
  Value base =
      builder.addressOf(builder.shareConstant("cls.by_class", table, width));
  Value address = LLVM::GEPOp::create(builder, builder.pointerType, type, base,
                                      ValueRange(index));
  return LLVM::LoadOp::create(builder, type, address, width);
}

static Value testBit(VmtBuilder &builder, Value vmt, const ClassSet &set) {
  unsigned first = set.ranges.front().first;
  unsigned count = set.ranges.back().end - first;
  APInt bits(llvm::alignTo(count + 1, 8), 0);
  for (ClassSet::Range range : set.ranges)
    bits.setBits(range.first - first, range.end - first);

  Value place = placeAmong(builder, vmt, first, count);
  Value mask;
  if (count < 8 * builder.wordSize) {
    mask = builder.word(static_cast<int64_t>(bits.getZExtValue()));
  } else {
    StaticData bytes;
    unsigned size = bits.getBitWidth() / 8;
    for (unsigned index = 0; index != size; ++index)
      bytes.setInteger(index, 1, bits.extractBitsAsZExtValue(8, 8 * index));
    Value index = arith::ShRUIOp::create(builder, place, builder.word(3));
    Value byte = loadElement(builder, bytes.finish(builder.getContext(), size),
                             1, index);
    mask = arith::ExtUIOp::create(builder, builder.wordType, byte);
    place = arith::AndIOp::create(builder, place, builder.word(7));
  }
  return arith::TruncIOp::create(builder, builder.getI1Type(),
                                 arith::ShRUIOp::create(builder, mask, place));
}

Value lookUpByClass(VmtBuilder &builder, Value vmt, ArrayRef<uint32_t> values,
                    uint32_t usual) {
  size_t total = values.size();
  values = values.drop_while([&](uint32_t value) { return value == usual; });
  unsigned first = total - values.size();
  while (!values.empty() && values.back() == usual)
    values = values.drop_back();

  auto entries = llvm::to_vector(values);
  entries.push_back(usual);
  unsigned width = llvm::isUInt<8>(*llvm::max_element(entries)) ? 1 : 4;
  StaticData table;
  for (auto [index, entry] : llvm::enumerate(entries))
    table.setInteger(index * width, width, entry);
  Value entry = loadElement(
      builder, table.finish(builder.getContext(), entries.size() * width),
      width, placeAmong(builder, vmt, first, values.size()));
  if (width == 4)
    return entry;
  return arith::ExtUIOp::create(builder, builder.getI32Type(), entry);
}

LogicalResult TypeTestStrategy::accept(VmtBuilder & /*builder*/) const {
  return success();
}

Value TypeTestStrategy::testDynamic(VmtBuilder &builder, Value vmt,
                                    Value ancestor) const {
  Value distance = builder.distance(ancestor, vmt);
  Value extent =
      builder.loadConstantWord(builder.wordType, ancestor, vmt_word::extent);
  return builder.compare(CmpIPredicate::ult, distance, extent);
}

Value TypeTestStrategy::classify(VmtBuilder &builder, Value vmt,
                                 ArrayRef<const ClassInfo *> classes) const {
  auto index = static_cast<int64_t>(classes.size());
  Value result = builder.integer(builder.getI32Type(), index);
  for (const ClassInfo *klass : llvm::reverse(classes)) {
    Value matches = test(builder, vmt, ClassSet(klass, /*isExact=*/false));
    result = arith::SelectOp::create(
        builder, matches, builder.integer(result.getType(), --index), result);
  }
  return result;
}

namespace {

template <Value (*Test)(VmtBuilder &, Value, const ClassSet &)>
struct PlainStrategy : TypeTestStrategy {
  Value test(VmtBuilder &builder, Value vmt,
             const ClassSet &set) const override {
    return Test(builder, vmt, set);
  }
};

struct AutoStrategy : TypeTestStrategy {
  /// More comparisons than this cost more than two dependent loads.
  static constexpr size_t mostRanges = 2;

  Value test(VmtBuilder &builder, Value vmt,
             const ClassSet &set) const override {
    return set.ranges.size() <= mostRanges ? testRanges(builder, vmt, set)
                                           : testBit(builder, vmt, set);
  }

  Value classify(VmtBuilder &builder, Value vmt,
                 ArrayRef<const ClassInfo *> classes) const override {
    if (classes.size() <= mostRanges)
      return TypeTestStrategy::classify(builder, vmt, classes);
    std::vector<uint32_t> answers(builder.hierarchy.classes().size(),
                                  classes.size());
    for (size_t index = classes.size(); index-- != 0;)
      for (const ClassInfo &klass : builder.hierarchy.subtree(*classes[index]))
        answers[klass.number] = index;
    return lookUpByClass(builder, vmt, answers, classes.size());
  }
};

/// A strategy that asks only whether one class descends from another.
struct AncestryStrategy : TypeTestStrategy {
  virtual Value descends(VmtBuilder &builder, Value vmt,
                         const ClassInfo &ancestor) const {
    return testDynamic(builder, vmt, builder.vmtAddress(ancestor));
  }

  Value test(VmtBuilder &builder, Value vmt,
             const ClassSet &set) const override {
    if (set.isExact)
      return testEach(builder, vmt, set);
    return anyOf(builder, set.listed, [&](const ClassInfo *klass) {
      return descends(builder, vmt, *klass);
    });
  }
};

struct DisplayStrategy : AncestryStrategy {
  LogicalResult accept(VmtBuilder &builder) const override {
    if (builder.displayLength || builder.hierarchy.classes().empty())
      return success();
    return emitError(builder.module.getLoc(),
                     "this strategy needs 'lay-out-vmts' with 'display'");
  }

  Value descends(VmtBuilder &builder, Value vmt,
                 const ClassInfo &ancestor) const override {
    Value entry = builder.loadConstantWord(
        builder.pointerType, vmt, vmt_word::display - int64_t{ancestor.depth});
    return isClass(builder, entry, ancestor);
  }

  Value testDynamic(VmtBuilder &builder, Value vmt,
                    Value ancestor) const override {
    Value depth =
        builder.loadConstantWord(builder.wordType, ancestor, vmt_word::depth);
    Value back = arith::MulIOp::create(
        builder, depth, builder.word(-int64_t{builder.wordSize}));
    Value entry = builder.loadConstantWord(
        builder.pointerType, builder.offset(vmt, back), vmt_word::display);
    return cls::EqualOp::create(builder, entry, ancestor);
  }
};

struct WalkStrategy : AncestryStrategy {
  static void defineWalk(VmtBuilder &builder, func::FuncOp walk) {
    // Inlined, it would no longer be the open-world baseline.
    walk.setNoInline(true);
    walk->setAttr(cls::attr::neverRaises, builder.getUnitAttr());
    Block *entry = builder.getInsertionBlock();
    Block *loop = builder.createBlock(&walk.getBody(), walk.end(),
                                      builder.pointerType, builder.getLoc());
    Block *climb = builder.createBlock(&walk.getBody(), walk.end());
    Block *done = builder.createBlock(&walk.getBody(), walk.end());
    builder.setInsertionPointToEnd(entry);
    cf::BranchOp::create(builder, loop, walk.getArgument(0));

    builder.setInsertionPointToEnd(loop);
    Value vmt = loop->getArgument(0);
    Value found = cls::EqualOp::create(builder, vmt, walk.getArgument(1));
    cf::CondBranchOp::create(builder, found, done, climb);

    builder.setInsertionPointToEnd(climb);
    Value parent =
        builder.loadConstantWord(builder.pointerType, vmt, vmt_word::parent);
    cf::CondBranchOp::create(builder, builder.isNil(parent), done, loop,
                             parent);

    builder.setInsertionPointToEnd(done);
    func::ReturnOp::create(builder, found);
  }

  Value testDynamic(VmtBuilder &builder, Value vmt,
                    Value ancestor) const override {
    FunctionType type = builder.getFunctionType(
        {builder.pointerType, builder.pointerType}, builder.getI1Type());
    func::FuncOp walk =
        builder.helper("cls.walk", type,
                       [&](func::FuncOp body) { defineWalk(builder, body); });
    Value arguments[] = {builder.pointer(vmt), builder.pointer(ancestor)};
    return func::CallOp::create(builder, walk, arguments).getResult(0);
  }
};

using Strategies =
    llvm::MapVector<std::string, std::unique_ptr<TypeTestStrategy>,
                    llvm::StringMap<unsigned>>;

} // namespace

static Strategies &strategies() {
  static Strategies all = [] {
    Strategies builtIn;
    builtIn["auto"] = std::make_unique<AutoStrategy>();
    builtIn["set"] = std::make_unique<PlainStrategy<testEach>>();
    builtIn["range"] = std::make_unique<PlainStrategy<testRanges>>();
    builtIn["bitset"] = std::make_unique<PlainStrategy<testBit>>();
    builtIn["display"] = std::make_unique<DisplayStrategy>();
    builtIn["walk"] = std::make_unique<WalkStrategy>();
    return builtIn;
  }();
  return all;
}

void registerTypeTestStrategy(StringRef name,
                              std::unique_ptr<TypeTestStrategy> strategy) {
  strategies()[name.str()] = std::move(strategy);
}

SmallVector<StringRef> typeTestStrategyNames() {
  return llvm::to_vector_of<StringRef>(llvm::make_first_range(strategies()));
}

const TypeTestStrategy *findTypeTestStrategy(StringRef name) {
  auto found = strategies().find(name.str());
  return found == strategies().end() ? nullptr : found->second.get();
}

} // namespace clsc
