// The builder that the lowering passes share.

#ifndef CLSC_PASSES_LOWERING_EXPANDER_H
#define CLSC_PASSES_LOWERING_EXPANDER_H

#include "dialect/Ops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/TargetParser/Triple.h"

namespace clsc {

/// A unit attribute of a function: it returns, is only ever called directly,
/// and touches no memory that the program can write. If the module defines it,
/// it also keeps its caller's registers, where the target has such a
/// convention.
inline constexpr llvm::StringLiteral discreetAttr = "cls.discreet";

/// The module's target.
llvm::Triple targetOf(mlir::ModuleOp module);

/// Whether `function` has information for a debugger.
bool isDebugged(mlir::Operation *function);

/// A position for the program to print, as in "shapes.pas:38:13"; empty if
/// there is none. Without its folder, it is the same wherever the compiler
/// runs.
std::string portablePosition(mlir::Location loc);

/// Visits the ops under `root`, inner ones first. In a module it visits only
/// the bodies of the functions: nothing can be expanded anywhere else.
void walkCode(mlir::Operation *root,
              llvm::function_ref<void(mlir::Operation *)> visit);

/// The ops of these kinds, last first. Splitting a block costs as much as the
/// ops that follow, so expanding in this order takes linear time.
template <typename... Ops>
llvm::SmallVector<mlir::Operation *> collectBackwards(mlir::Operation *root) {
  llvm::SmallVector<mlir::Operation *> ops;
  walkCode(root, [&](mlir::Operation *op) {
    if (llvm::isa<Ops...>(op))
      ops.push_back(op);
  });
  std::reverse(ops.begin(), ops.end());
  return ops;
}

/// The contents of a global in the making.
class StaticData {
public:
  /// Grows the data to hold `width` bytes at `offset`. Targets are
  /// little-endian.
  void setInteger(uint64_t offset, unsigned width, uint64_t value);
  void setBytes(uint64_t offset, llvm::StringRef contents);
  void setAddress(cls::AddressAttr address) { addresses.push_back(address); }
  cls::DataAttr finish(mlir::MLIRContext *context, uint64_t size);

private:
  std::string bytes;
  llvm::SmallVector<cls::AddressAttr> addresses;
};

/// Builds what replaces an op. An address may have any address type.
class Expander : public mlir::ImplicitLocOpBuilder {
public:
  explicit Expander(mlir::ModuleOp module);

  /// Goes before `op`, and takes its location.
  void moveTo(mlir::Operation *op);
  /// Erases `op`. Its result, if it has one, gives way to `value`, cast to fit.
  void replace(mlir::Operation *op, mlir::Value value = {});

  mlir::Value integer(mlir::Type type, int64_t value);
  mlir::Value word(int64_t value) { return integer(wordType, value); }
  mlir::Value boolean(bool value) { return integer(getI1Type(), value); }
  mlir::Value compare(mlir::arith::CmpIPredicate predicate, mlir::Value left,
                      mlir::Value right);
  mlir::Value negate(mlir::Value condition);

  mlir::Value nil();
  mlir::Value isNil(mlir::Value address);
  mlir::Value castTo(mlir::Type type, mlir::Value value);
  mlir::Value pointer(mlir::Value address) {
    return castTo(pointerType, address);
  }
  mlir::Value addressOf(mlir::FlatSymbolRefAttr symbol);
  /// The VMT of an object that is not nil. A VMT gives itself.
  mlir::Value vmtOf(mlir::Value value);
  mlir::Value offset(mlir::Value address, int64_t bytes);
  mlir::Value offset(mlir::Value address, mlir::Value bytes);
  /// `address - base` in bytes, as a word.
  mlir::Value distance(mlir::Value base, mlir::Value address);

  /// A packed instance may hold its words anywhere, hence the alignment of one.
  mlir::Value load(mlir::Type type, mlir::Value address,
                   mlir::ArrayAttr tbaa = {});
  void store(mlir::Value value, mlir::Value address, mlir::ArrayAttr tbaa = {});
  /// Reads word `index` of memory that never changes.
  mlir::Value loadConstantWord(mlir::Type type, mlir::Value address,
                               int64_t index);

  /// Moves what follows the insertion point to a new block, and stays behind.
  mlir::Block *splitBlock();
  /// Builds code that runs only if `condition` is false. Gives that code's
  /// value, or else `fallback`; both are null if there is no value.
  mlir::Value unless(mlir::Value condition, mlir::Value fallback,
                     llvm::function_ref<mlir::Value()> build);

  mlir::SymbolTable &symbols();
  /// Declares a function of the runtime, with these unit attributes, unless the
  /// module has done so.
  mlir::FlatSymbolRefAttr declare(llvm::StringRef name, mlir::FunctionType type,
                                  llvm::ArrayRef<llvm::StringRef> flags);
  /// Declares and calls one. `result` is null if it returns nothing.
  mlir::Value callRuntime(llvm::StringRef name, mlir::Type result,
                          mlir::ValueRange arguments,
                          llvm::ArrayRef<llvm::StringRef> flags);
  /// The private function of that name. The first request has `define` build
  /// its body, starting in the entry block.
  mlir::func::FuncOp
  helper(const llvm::Twine &name, mlir::FunctionType type,
         llvm::function_ref<void(mlir::func::FuncOp)> define);
  /// Adds a private constant global.
  mlir::FlatSymbolRefAttr addConstant(const llvm::Twine &name,
                                      cls::DataAttr data, unsigned alignment);
  /// The same, with a number after `stem`. Equal data shares one global.
  mlir::FlatSymbolRefAttr shareConstant(llvm::StringRef stem,
                                        cls::DataAttr data, unsigned alignment);
  /// The same for text, with a zero after it.
  mlir::FlatSymbolRefAttr shareText(llvm::StringRef stem, llvm::StringRef text);

  mlir::ModuleOp module;
  const unsigned wordSize;
  const mlir::Type wordType;
  const mlir::Type pointerType;

private:
  std::optional<mlir::SymbolTable> symbolTable;
  llvm::DenseMap<std::pair<cls::DataAttr, unsigned>, mlir::FlatSymbolRefAttr>
      constants;
};

} // namespace clsc

#endif
