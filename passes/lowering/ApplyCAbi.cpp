// Rewrites functions and calls to pass aggregates as CAbi decides.

#include "passes/lowering/CAbi.h"
#include "passes/lowering/Expander.h"
#include "passes/lowering/Passes.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace clsc {
#define GEN_PASS_DEF_APPLYCABI
#include "passes/lowering/Passes.h.inc"

namespace {

struct Parameter {
  Type type;
  /// Those that remain after the rewrite.
  DictionaryAttr attributes;
  /// Null for a scalar.
  cls::AggregateAttr aggregate;
  Passing passing;
  bool isResult = false;

  bool isSplit() const {
    return aggregate && passing.kind == Passing::Kind::Pieces;
  }
};

/// The parameters before the rewrite, and the signature after it.
struct Signature {
  SmallVector<Parameter> parameters;
  SmallVector<Type> inputs, results;
  SmallVector<Attribute> inputAttributes;
  /// How many of the inputs are named parameters.
  unsigned fixed = 0;
};

class AbiRewriter {
public:
  explicit AbiRewriter(ModuleOp module)
      : builder(module), arch(targetOf(module).getArch()) {}

  LogicalResult run();

private:
  Parameter classify(CAbi &abi, Type type, DictionaryAttr attributes);
  Signature classify(TypeRange inputs, TypeRange results, ArrayAttr attributes,
                     std::optional<unsigned> fixed);
  Value temporary(cls::AggregateAttr aggregate);
  void copy(Value to, Value from, cls::AggregateAttr aggregate);
  SmallVector<Value> loadPieces(const Passing &passing, Value memory);
  void storePieces(const Passing &passing, ValueRange pieces, Value memory);
  void rewriteCall(CallOpInterface call, ArrayAttr attributes);
  void rewriteReturns(func::FuncOp function, const Passing &passing,
                      Value memory);
  void rewriteFunction(func::FuncOp function);

  Expander builder;
  llvm::Triple::ArchType arch;
};

struct ApplyCAbi : impl::ApplyCAbiBase<ApplyCAbi> {
  void runOnOperation() override {
    if (failed(AbiRewriter(getOperation()).run()))
      signalPassFailure();
  }
};

} // namespace

static bool hasAggregates(ArrayAttr attributes) {
  return attributes &&
         llvm::any_of(attributes.getAsRange<DictionaryAttr>(),
                      [](DictionaryAttr parameter) {
                        return parameter.contains(cls::attr::byValue) ||
                               parameter.contains(cls::attr::result);
                      });
}

Parameter AbiRewriter::classify(CAbi &abi, Type type,
                                DictionaryAttr attributes) {
  NamedAttrList rest(attributes);
  Attribute result = rest.erase(cls::attr::result);
  Attribute value = rest.erase(cls::attr::byValue);
  auto aggregate = cast_if_present<cls::AggregateAttr>(result ? result : value);
  if (!aggregate) {
    abi.scalarParameter(type);
    return {type, attributes};
  }
  Passing passing = result ? abi.result(aggregate) : abi.parameter(aggregate);
  auto bytes = TypeAttr::get(
      LLVM::LLVMArrayType::get(builder.getI8Type(), aggregate.getSize()));
  if (passing.kind == Passing::Kind::Stack) {
    rest.set("llvm.byval", bytes);
    rest.set("llvm.align", builder.getI64IntegerAttr(passing.alignment));
  } else if (result && passing.kind == Passing::Kind::Address) {
    rest.set("llvm.sret", bytes);
  }
  return {type, rest.getDictionary(builder.getContext()), aggregate, passing,
          result != nullptr};
}

Signature AbiRewriter::classify(TypeRange inputs, TypeRange results,
                                ArrayAttr attributes,
                                std::optional<unsigned> fixed) {
  CAbi abi(arch, fixed.has_value());
  Signature signature{.results = llvm::to_vector(results)};
  for (auto [index, type] : llvm::enumerate(inputs)) {
    const Parameter &parameter = signature.parameters.emplace_back(
        classify(abi, type, cast<DictionaryAttr>(attributes[index])));
    auto pieces = llvm::map_to_vector(
        parameter.passing.pieces, [](Passing::Piece one) { return one.type; });
    if (!parameter.isSplit()) {
      signature.inputs.push_back(type);
      signature.inputAttributes.push_back(parameter.attributes);
    } else if (!parameter.isResult) {
      signature.inputs.append(pieces);
      signature.inputAttributes.append(pieces.size(),
                                       builder.getDictionaryAttr({}));
    } else if (pieces.size() > 1) {
      signature.results.push_back(
          LLVM::LLVMStructType::getLiteral(builder.getContext(), pieces));
    } else {
      signature.results.append(pieces);
    }
    if (index < fixed.value_or(0))
      signature.fixed = signature.inputs.size();
  }
  return signature;
}

/// Room for an aggregate, or for all its pieces.
Value AbiRewriter::temporary(cls::AggregateAttr aggregate) {
  Type type = LLVM::LLVMArrayType::get(builder.getI8Type(),
                                       llvm::alignTo(aggregate.getSize(), 16));
  return cls::LocalOp::create(builder, builder.pointerType, type,
                              std::max<uint64_t>(aggregate.getAlignment(), 8));
}

void AbiRewriter::copy(Value to, Value from, cls::AggregateAttr aggregate) {
  Value size = builder.word(static_cast<int64_t>(aggregate.getSize()));
  LLVM::MemcpyOp::create(builder, to, from, size, /*isVolatile=*/false);
}

SmallVector<Value> AbiRewriter::loadPieces(const Passing &passing,
                                           Value memory) {
  SmallVector<Value> values;
  for (Passing::Piece piece : passing.pieces)
    values.push_back(
        builder.load(piece.type, builder.offset(memory, piece.offset)));
  return values;
}

void AbiRewriter::storePieces(const Passing &passing, ValueRange pieces,
                              Value memory) {
  for (auto [piece, value] : llvm::zip_equal(passing.pieces, pieces))
    builder.store(value, builder.offset(memory, piece.offset));
}

void AbiRewriter::rewriteCall(CallOpInterface call, ArrayAttr attributes) {
  auto indirect = dyn_cast<cls::CallOp>(*call);
  std::optional<unsigned> fixed = indirect ? indirect.getFixed() : std::nullopt;
  ValueRange operands = call.getArgOperands();
  Signature signature =
      classify(operands, call->getResultTypes(), attributes, fixed);

  builder.moveTo(call);
  SmallVector<Value> arguments;
  for (auto [parameter, operand] : llvm::zip(signature.parameters, operands)) {
    Value argument = operand;
    // Copying also gives the alignment that `llvm.byval` takes for granted.
    if (parameter.aggregate && !parameter.isResult) {
      argument = temporary(parameter.aggregate);
      copy(argument, operand, parameter.aggregate);
    }
    if (!parameter.isSplit())
      arguments.push_back(argument);
    else if (!parameter.isResult)
      arguments.append(loadPieces(parameter.passing, argument));
  }

  CallOpInterface rewritten;
  if (indirect) {
    auto made = cls::CallOp::create(builder, signature.results,
                                    indirect.getCallee(), arguments);
    if (fixed)
      made.setFixed(signature.fixed);
    made.setArgAttrsAttr(builder.getArrayAttr(signature.inputAttributes));
    rewritten = made;
  } else {
    rewritten =
        func::CallOp::create(builder, cast<func::CallOp>(*call).getCalleeAttr(),
                             signature.results, arguments);
  }
  rewritten.setResAttrsAttr(call.getResAttrsAttr());
  rewritten->setDiscardableAttrs(call->getDiscardableAttrDictionary());

  const Parameter &first = signature.parameters.front();
  if (first.isResult && first.isSplit()) {
    auto pieces = llvm::to_vector_of<Value>(rewritten->getResults());
    if (first.passing.pieces.size() > 1) {
      Value pair = pieces.pop_back_val();
      for (int64_t index : {0, 1})
        pieces.push_back(LLVM::ExtractValueOp::create(builder, pair, index));
    }
    Value memory = temporary(first.aggregate);
    storePieces(first.passing, pieces, memory);
    copy(operands.front(), memory, first.aggregate);
  } else {
    call->replaceAllUsesWith(rewritten);
  }
  call->erase();
}

void AbiRewriter::rewriteReturns(func::FuncOp function, const Passing &passing,
                                 Value memory) {
  OpBuilder::InsertionGuard guard(builder);
  for (func::ReturnOp exit : function.getOps<func::ReturnOp>()) {
    builder.setInsertionPoint(exit);
    SmallVector<Value> pieces = loadPieces(passing, memory);
    if (pieces.size() > 1) {
      Value pair =
          LLVM::PoisonOp::create(builder, function.getResultTypes()[0]);
      for (int64_t index : {0, 1})
        pair = LLVM::InsertValueOp::create(builder, pair, pieces[index], index);
      pieces = {pair};
    }
    exit->setOperands(pieces);
  }
}

void AbiRewriter::rewriteFunction(func::FuncOp function) {
  Signature signature =
      classify(function.getArgumentTypes(), function.getResultTypes(),
               function.getArgAttrsAttr(), std::nullopt);
  function.setFunctionType(
      builder.getFunctionType(signature.inputs, signature.results));
  if (function.getResAttrsAttr() && function.getResAttrsAttr().empty())
    function.removeResAttrsAttr();
  function.setAllArgAttrs(signature.inputAttributes);
  if (function.isExternal())
    return;

  Block &entry = function.front();
  builder.setInsertionPointToStart(&entry);
  builder.setLoc(function.getLoc());
  for (auto [index, parameter] : llvm::enumerate(signature.parameters)) {
    Value value;
    if (!parameter.isSplit()) {
      value = entry.addArgument(parameter.type, builder.getLoc());
    } else if (parameter.isResult) {
      value = temporary(parameter.aggregate);
      rewriteReturns(function, parameter.passing, value);
    } else {
      value = temporary(parameter.aggregate);
      SmallVector<Value> pieces;
      for (Passing::Piece piece : parameter.passing.pieces)
        pieces.push_back(entry.addArgument(piece.type, builder.getLoc()));
      storePieces(parameter.passing, pieces, value);
    }
    entry.getArgument(index).replaceAllUsesWith(value);
  }
  entry.eraseArguments(0, signature.parameters.size());
}

LogicalResult AbiRewriter::run() {
  llvm::MapVector<StringAttr, func::FuncOp> functions;
  for (func::FuncOp function : builder.module.getOps<func::FuncOp>())
    if (hasAggregates(function.getArgAttrsAttr()))
      functions[function.getSymNameAttr()] = function;
  SmallVector<std::pair<CallOpInterface, ArrayAttr>> calls;
  walkCode(builder.module, [&](Operation *op) {
    if (auto call = dyn_cast<func::CallOp>(op)) {
      if (func::FuncOp callee =
              functions.lookup(call.getCalleeAttr().getAttr()))
        calls.emplace_back(call, callee.getArgAttrsAttr());
    } else if (auto call = dyn_cast<cls::CallOp>(op)) {
      if (hasAggregates(call.getArgAttrsAttr()))
        calls.emplace_back(call, call.getArgAttrsAttr());
    }
  });
  if (!CAbi::isKnown(arch) && !(functions.empty() && calls.empty()))
    return emitError(builder.module.getLoc())
           << "the C calling convention of '"
           << llvm::Triple::getArchTypeName(arch) << "' is not known";
  for (auto [call, attributes] : calls)
    rewriteCall(call, attributes);
  for (auto [name, function] : functions)
    rewriteFunction(function);
  return success();
}

} // namespace clsc
