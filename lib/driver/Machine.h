// LLVM's optimiser and code generator, set up for one target.

#ifndef CLSC_LIB_DRIVER_MACHINE_H
#define CLSC_LIB_DRIVER_MACHINE_H

#include "lib/driver/Invocation.h"
#include "lib/driver/Targets.h"

#include "llvm/Support/CodeGen.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace clsc {

/// Serves one thread at a time.
class Machine {
public:
  Machine(const TargetInfo &target, const Invocation &invocation);
  ~Machine();

  static llvm::Error checkProcessor(const TargetInfo &target,
                                    llvm::StringRef name);

  std::string dataLayout() const;
  /// Brings in what the module uses of the runtime's fast paths, and hides
  /// every symbol that the outside has no use for.
  llvm::Error closeWorld(llvm::Module &module) const;
  /// Inlines and simplifies; needs the whole program.
  void simplify(llvm::Module &module);
  /// Vectorises and unrolls; works on any part of a simplified program.
  void tune(llvm::Module &module);
  std::string generate(llvm::Module &module, llvm::CodeGenFileType type);

  const TargetInfo &target;
  const Invocation &invocation;

private:
  std::unique_ptr<llvm::TargetMachine> machine;
};

} // namespace clsc

#endif
