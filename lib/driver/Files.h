// Writes results so that a failure leaves earlier files intact.

#ifndef CLSC_LIB_DRIVER_FILES_H
#define CLSC_LIB_DRIVER_FILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace clsc {

/// Fails if writing `output` would replace one of `sources`.
llvm::Error checkNotSource(llvm::StringRef output,
                           llvm::ArrayRef<std::string> sources);

/// Replaces the file in one step. `-` is standard output.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents,
                      bool isExecutable = false);

/// A rule that makes `output` depend on `sources`, as make and ninja read it.
std::string dependencyRule(llvm::StringRef output,
                           llvm::ArrayRef<std::string> sources);

/// Gives `contents` a path for as long as this process lives, across an exec
/// too, without touching a disk.
llvm::Expected<std::string> createMemoryFile(llvm::StringRef contents);

} // namespace clsc

#endif
