// The machines that clsc compiles for.

#ifndef CLSC_LIB_DRIVER_TARGETS_H
#define CLSC_LIB_DRIVER_TARGETS_H

#include "frontend/source/Options.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace clsc {

struct TargetInfo {
  Arch arch;
  /// Debian's name, which is also that of its folders.
  llvm::StringRef triple;
  /// The baseline that the runtime is built for.
  llvm::StringRef cpu, features;
  /// What any other processor must have of that baseline.
  llvm::StringRef requiredFeatures;
  llvm::StringRef dynamicLinker;
  llvm::StringRef debianArchitecture;
  llvm::StringRef emulator;

  bool isHost() const;
  bool runsOnHost() const;
};

/// Takes a triple in any usual spelling, or only its architecture.
llvm::Expected<const TargetInfo *> findTarget(llvm::StringRef name);

} // namespace clsc

#endif
