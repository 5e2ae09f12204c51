// Takes an input through a front end.

#ifndef CLSC_TOOLS_FUZZ_SOURCE_H
#define CLSC_TOOLS_FUZZ_SOURCE_H

#include "frontend/FrontEnds.h"

namespace clsc::fuzz {

/// Aborts unless `text` gets a located error, or gives IR that verifies.
void compile(llvm::StringRef text, llvm::StringRef extension,
             void (*check)(const FrontEndOptions &, tree::Program &));

} // namespace clsc::fuzz

#endif
