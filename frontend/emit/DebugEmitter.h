// Describes routines, variables and types to a debugger.

#ifndef CLSC_FRONTEND_EMIT_DEBUGEMITTER_H
#define CLSC_FRONTEND_EMIT_DEBUGEMITTER_H

#include "frontend/tree/DebugInfo.h"

#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/IR/Builders.h"

namespace clsc::emit {

/// The description of a function or a global is fused into its location.
class DebugEmitter {
public:
  DebugEmitter(mlir::MLIRContext &context, tree::DebugInfo &info,
               mlir::Location mainSource);

  mlir::Location describeRoutine(llvm::StringRef name, mlir::Location where);
  /// Gives `where` unchanged if the debugger is not to see the global.
  mlir::Location describeGlobal(const tree::Variable *global,
                                mlir::Location where);
  /// Null if the debugger is not to see it.
  const tree::DebugInfo::Description *
  descriptionOf(const tree::Variable *variable) const;
  /// Says that a described variable of `function` lies at `address`, or, after
  /// `hops` loads, is found from there. `highs` are the addresses of an open
  /// array's bounds. `argument` counts from 1, and is 0 for a local.
  void declareLocal(mlir::OpBuilder &prologue, mlir::Location function,
                    const tree::DebugInfo::Description &variable,
                    mlir::Value address, unsigned hops, mlir::ValueRange highs,
                    unsigned argument);
  /// Gives the ops of a finished function their scope, which they keep if they
  /// are inlined, and hides its set-up from breakpoints.
  void finishRoutine(mlir::Operation *function);
  /// The description of a made-up global, a union of each record that so far is
  /// only declared, which keeps its definition.
  mlir::Location describeRemainingRecords();

private:
  mlir::LLVM::DIFileAttr fileOf(mlir::Location where);
  mlir::Location global(llvm::StringRef name, mlir::LLVM::DITypeAttr type,
                        mlir::Location where);
  mlir::LLVM::DITypeAttr describe(const tree::DebugType *type);
  mlir::LLVM::DITypeAttr describeAnew(const tree::DebugType *type);
  const tree::DebugType *asItem(const tree::DebugType *type);
  mlir::LLVM::DITypeAttr array(mlir::LLVM::DITypeAttr item, int64_t low,
                               mlir::Attribute high);
  mlir::LLVM::DITypeAttr dynamicArray(const tree::DebugType *type);
  mlir::LLVM::DITypeAttr enumeration(const tree::DebugType &type);
  mlir::LLVM::DITypeAttr set(const tree::DebugType *type);
  mlir::LLVM::DITypeAttr declare(const tree::DebugType *record);
  mlir::StringAttr recordName(const tree::DebugType *record);
  mlir::LLVM::DITypeAttr derived(unsigned tag, llvm::StringRef name,
                                 mlir::LLVM::DITypeAttr base, uint64_t size,
                                 uint64_t offset = 0);
  mlir::LLVM::DITypeAttr
  composite(unsigned tag, mlir::StringAttr name, mlir::LLVM::DITypeAttr base,
            uint64_t size, llvm::ArrayRef<mlir::LLVM::DINodeAttr> elements,
            mlir::LLVM::DIFlags flags = mlir::LLVM::DIFlags::Zero,
            mlir::LLVM::DIExpressionAttr dataLocation = {});

  mlir::MLIRContext *context;
  mlir::Builder builder;
  tree::DebugInfo &info;
  std::string currentFolder;
  mlir::LLVM::DICompileUnitAttr unit;
  llvm::DenseMap<const tree::DebugType *, mlir::LLVM::DITypeAttr> types;
  llvm::DenseMap<const tree::DebugType *, mlir::StringAttr> recordNames;
  llvm::DenseMap<const tree::DebugType *, const tree::DebugType *> itemTypes;
  llvm::StringMap<unsigned> recordNameUses;
  llvm::SetVector<const tree::DebugType *> declaredRecords;
};

} // namespace clsc::emit

#endif
