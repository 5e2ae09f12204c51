// The builder that the lowering passes share.

#include "passes/lowering/Expander.h"

#include "dialect/Declare.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace clsc {

llvm::Triple targetOf(ModuleOp module) {
  auto triple = module->getAttrOfType<StringAttr>(cls::attr::triple);
  return llvm::Triple(triple ? triple.getValue() : "x86_64-linux-gnu");
}

bool isDebugged(Operation *function) {
  return isa<FusedLocWith<LLVM::DISubprogramAttr>>(function->getLoc());
}

std::string portablePosition(Location loc) {
  auto at = loc->findInstanceOf<FileLineColLoc>();
  if (!at)
    return "";
  return (llvm::sys::path::filename(at.getFilename()) + ":" +
          Twine(at.getLine()) + ":" + Twine(at.getColumn()))
      .str();
}

void walkCode(Operation *root, function_ref<void(Operation *)> visit) {
  auto module = dyn_cast<ModuleOp>(root);
  if (!module)
    return root->walk(visit);
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    function.walk(visit);
}

void StaticData::setInteger(uint64_t offset, unsigned width, uint64_t value) {
  SmallString<8> digits;
  for (unsigned index = 0; index != width; ++index)
    digits.push_back(static_cast<char>(value >> (8 * index)));
  setBytes(offset, digits);
}

void StaticData::setBytes(uint64_t offset, StringRef contents) {
  bytes.resize(std::max<uint64_t>(bytes.size(), offset + contents.size()));
  bytes.replace(offset, contents.size(), contents);
}

cls::DataAttr StaticData::finish(MLIRContext *context, uint64_t size) {
  llvm::sort(addresses, [](cls::AddressAttr left, cls::AddressAttr right) {
    return left.getOffset() < right.getOffset();
  });
  return cls::DataAttr::get(context, size, StringRef(bytes).rtrim('\0'),
                            addresses);
}

Expander::Expander(ModuleOp module)
    : ImplicitLocOpBuilder(module.getLoc(), module.getContext()),
      module(module), wordSize(targetOf(module).isArch32Bit() ? 4 : 8),
      wordType(getIntegerType(8 * wordSize)),
      pointerType(LLVM::LLVMPointerType::get(getContext())) {}

void Expander::moveTo(Operation *op) {
  setInsertionPoint(op);
  setLoc(op->getLoc());
}

void Expander::replace(Operation *op, Value value) {
  if (op->getNumResults() != 0) {
    Value result = op->getResult(0);
    result.replaceAllUsesWith(castTo(result.getType(), value));
  }
  clearInsertionPoint();
  op->erase();
}

Value Expander::integer(Type type, int64_t value) {
  APInt bits(type.getIntOrFloatBitWidth(), value, /*isSigned=*/true,
             /*implicitTrunc=*/true);
  return arith::ConstantOp::create(*this, getIntegerAttr(type, bits));
}

Value Expander::compare(arith::CmpIPredicate predicate, Value left,
                        Value right) {
  return arith::CmpIOp::create(*this, predicate, left, right);
}

Value Expander::negate(Value condition) {
  return arith::XOrIOp::create(*this, condition, boolean(true));
}

Value Expander::nil() { return cls::NilOp::create(*this, pointerType); }

Value Expander::isNil(Value address) {
  return cls::EqualOp::create(*this, address,
                              cls::NilOp::create(*this, address.getType()));
}

Value Expander::castTo(Type type, Value value) {
  if (value.getType() == type)
    return value;
  return cls::CastOp::create(*this, type, value);
}

Value Expander::addressOf(FlatSymbolRefAttr symbol) {
  return cls::AddressOfOp::create(*this, pointerType, symbol);
}

Value Expander::vmtOf(Value value) {
  if (isa<cls::VmtType>(value.getType()))
    return value;
  return cls::VmtOfOp::create(*this, value);
}

Value Expander::offset(Value address, int64_t bytes) {
  if (bytes == 0)
    return pointer(address);
  // An index in the op itself has 29 bits.
  if (!llvm::isInt<LLVM::kGEPConstantBitWidth>(bytes))
    return offset(address, word(bytes));
  return LLVM::GEPOp::create(*this, pointerType, getI8Type(), pointer(address),
                             LLVM::GEPArg(static_cast<int32_t>(bytes)));
}

Value Expander::offset(Value address, Value bytes) {
  return LLVM::GEPOp::create(*this, pointerType, getI8Type(), pointer(address),
                             ValueRange(bytes));
}

Value Expander::distance(Value base, Value address) {
  Value from = LLVM::PtrToIntOp::create(*this, wordType, pointer(base));
  Value to = LLVM::PtrToIntOp::create(*this, wordType, pointer(address));
  return arith::SubIOp::create(*this, to, from);
}

Value Expander::load(Type type, Value address, ArrayAttr tbaa) {
  auto load =
      LLVM::LoadOp::create(*this, type, pointer(address), /*alignment=*/1);
  load.setTbaaAttr(tbaa);
  return load;
}

void Expander::store(Value value, Value address, ArrayAttr tbaa) {
  LLVM::StoreOp::create(*this, value, pointer(address), /*alignment=*/1)
      .setTbaaAttr(tbaa);
}

Value Expander::loadConstantWord(Type type, Value address, int64_t index) {
  auto load = LLVM::LoadOp::create(*this, type,
                                   offset(address, index * wordSize), wordSize);
  load.setInvariant(true);
  return load;
}

Block *Expander::splitBlock() {
  Block *before = getInsertionBlock();
  Block *after = before->splitBlock(getInsertionPoint());
  setInsertionPointToEnd(before);
  return after;
}

Value Expander::unless(Value condition, Value fallback,
                       function_ref<Value()> build) {
  Block *before = getInsertionBlock();
  Block *after = splitBlock();
  Block *guarded = createBlock(after);
  Value value = build();
  SmallVector<Value, 1> computed, skipped;
  if (fallback) {
    after->addArgument(fallback.getType(), getLoc());
    computed.push_back(castTo(fallback.getType(), value));
    skipped.push_back(fallback);
  }
  cf::BranchOp::create(*this, after, computed);
  setInsertionPointToEnd(before);
  cf::CondBranchOp::create(*this, condition, after, skipped, guarded,
                           ValueRange());
  setInsertionPointToStart(after);
  return fallback ? after->getArgument(0) : Value();
}

SymbolTable &Expander::symbols() {
  if (!symbolTable)
    symbolTable.emplace(module);
  return *symbolTable;
}

FlatSymbolRefAttr Expander::declare(StringRef name, FunctionType type,
                                    ArrayRef<StringRef> flags) {
  if (!symbols().lookup(name))
    cls::declareRuntime(symbols(), name, type, flags);
  return FlatSymbolRefAttr::get(getContext(), name);
}

Value Expander::callRuntime(StringRef name, Type result, ValueRange arguments,
                            ArrayRef<StringRef> flags) {
  TypeRange results = result ? TypeRange(result) : TypeRange();
  FunctionType type = getFunctionType(arguments.getTypes(), results);
  FlatSymbolRefAttr symbol = declare(name, type, flags);
  // The program may have declared it in its own way.
  auto callee = symbols().lookup<func::FuncOp>(symbol.getAttr());
  Operation *call =
      callee && callee.getFunctionType() == type
          ? func::CallOp::create(*this, callee, arguments).getOperation()
          : cls::CallOp::create(*this, results, addressOf(symbol), arguments);
  return result ? call->getResult(0) : Value();
}

func::FuncOp Expander::helper(const Twine &name, FunctionType type,
                              function_ref<void(func::FuncOp)> define) {
  StringAttr symbol = getStringAttr(name);
  auto function = symbols().lookup<func::FuncOp>(symbol);
  if (function && function.getFunctionType() == type)
    return function;
  InsertionGuard guard(*this);
  Location user = getLoc();
  setLoc(getUnknownLoc());
  function = func::FuncOp::create(getLoc(), symbol, type);
  function.setPrivate();
  symbols().insert(function);
  setInsertionPointToStart(function.addEntryBlock());
  define(function);
  setLoc(user);
  return function;
}

FlatSymbolRefAttr Expander::addConstant(const Twine &name, cls::DataAttr data,
                                        unsigned alignment) {
  OpBuilder detached(getContext());
  auto global = cls::GlobalOp::create(detached, getUnknownLoc(), name.str(),
                                      getStringAttr("private"), TypeAttr(),
                                      alignment, data, /*constant=*/true);
  return FlatSymbolRefAttr::get(symbols().insert(global));
}

FlatSymbolRefAttr Expander::shareConstant(StringRef stem, cls::DataAttr data,
                                          unsigned alignment) {
  FlatSymbolRefAttr &symbol = constants[{data, alignment}];
  if (!symbol)
    symbol = addConstant(stem + "." + Twine(constants.size()), data, alignment);
  return symbol;
}

FlatSymbolRefAttr Expander::shareText(StringRef stem, StringRef text) {
  return shareConstant(
      stem, cls::DataAttr::get(getContext(), text.size() + 1, text, {}), 1);
}

} // namespace clsc
