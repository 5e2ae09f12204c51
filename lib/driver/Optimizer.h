// The pipelines of LLVM passes.

#ifndef CLSC_LIB_DRIVER_OPTIMIZER_H
#define CLSC_LIB_DRIVER_OPTIMIZER_H

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace clsc {

/// Drops dead code, inlines and simplifies; needs the whole program.
void simplify(llvm::Module &module, llvm::TargetMachine &machine,
              unsigned level);

/// Finishes what `simplify` put off, then vectorises and unrolls. Works on any
/// part of a program.
void tune(llvm::Module &module, llvm::TargetMachine &machine, unsigned level);

} // namespace clsc

#endif
