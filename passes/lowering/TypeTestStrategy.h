// The ways in which `expand-type-tests` can test a class. A plugin adds its own
// with `registerTypeTestStrategy`.

#ifndef CLSC_PASSES_LOWERING_TYPETESTSTRATEGY_H
#define CLSC_PASSES_LOWERING_TYPETESTSTRATEGY_H

#include "passes/lowering/VmtLayout.h"

#include <memory>

namespace clsc {

/// The classes that pass a test. There is at least one.
struct ClassSet {
  /// The classes numbered from `first` up to `end`.
  struct Range {
    unsigned first, end;
  };

  ClassSet(llvm::ArrayRef<const ClassInfo *> listed, bool isExact);

  llvm::SmallVector<const ClassInfo *, 2> listed;
  /// The descendants of a listed class are not in the set for that reason.
  bool isExact;
  /// In rising order, with a gap between each two.
  llvm::SmallVector<Range, 2> ranges;
};

/// Each method builds its code at the builder's insertion point, and may split
/// the block there. No VMT that it is given is nil.
class TypeTestStrategy {
public:
  virtual ~TypeTestStrategy() = default;

  /// Fails, with an error, if the strategy cannot work on this module.
  virtual mlir::LogicalResult accept(VmtBuilder &builder) const;
  /// An i1: whether `vmt`'s class is in the set.
  virtual mlir::Value test(VmtBuilder &builder, mlir::Value vmt,
                           const ClassSet &set) const = 0;
  /// An i1: whether `vmt`'s class is `ancestor`'s or descends from it. The
  /// default tests the range of addresses.
  virtual mlir::Value testDynamic(VmtBuilder &builder, mlir::Value vmt,
                                  mlir::Value ancestor) const;
  /// The i32 that `cls.classify` gives. The default tests each class.
  virtual mlir::Value classify(VmtBuilder &builder, mlir::Value vmt,
                               llvm::ArrayRef<const ClassInfo *> classes) const;
};

void registerTypeTestStrategy(llvm::StringRef name,
                              std::unique_ptr<TypeTestStrategy> strategy);
/// The built-in ones, and then those of plugins.
llvm::SmallVector<llvm::StringRef> typeTestStrategyNames();
/// Null if there is none of that name.
const TypeTestStrategy *findTypeTestStrategy(llvm::StringRef name);

/// An i32 from a table: `values[N]` for the class numbered N. The classes at
/// either end that have the value `usual` take no room.
mlir::Value lookUpByClass(VmtBuilder &builder, mlir::Value vmt,
                          llvm::ArrayRef<uint32_t> values, uint32_t usual);

} // namespace clsc

#endif
