// Lets the processor say when floating-point checks are needless.

#ifndef CLSC_PASSES_TRANSFORMS_FLOATTRAPS_H
#define CLSC_PASSES_TRANSFORMS_FLOATTRAPS_H

#include "passes/transforms/FloatRuns.h"

namespace clsc {

/// A check waits for its result, which makes float code up to twice as slow.
/// So the program runs with the faults unmasked, and the first trap sets a flag
/// and masks them. While that flag is clear, no check can fail.
class FloatTraps {
public:
  /// Whether the target traps, and nothing in the program may take the signal
  /// or change the masks.
  static bool suit(mlir::ModuleOp module, const Reachability &program);

  FloatTraps(mlir::ModuleOp module, mlir::SymbolTable &symbols)
      : module(module), symbols(symbols) {}

  /// Makes sure that any fault of the run traps, or gives false.
  bool watch(const FloatRun &run);
  /// Asks, before `op`, whether `results` were made without a trap.
  mlir::Value noneBefore(mlir::Operation *op, mlir::ValueRange results);
  /// Gives the program a new entry, which unmasks the faults.
  void startIfUsed();

private:
  mlir::ModuleOp module;
  mlir::SymbolTable &symbols;
  bool isUsed = false;
};

} // namespace clsc

#endif
