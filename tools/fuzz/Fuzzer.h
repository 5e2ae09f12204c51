// What every fuzzer shares.

#ifndef CLSC_TOOLS_FUZZ_FUZZER_H
#define CLSC_TOOLS_FUZZ_FUZZER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"

namespace clsc::fuzz {

/// Each fuzzer defines this, and aborts in it on a finding.
void run(llvm::StringRef input);

/// Picks by the input, so that a finding needs no flags to reproduce.
template <typename Choice>
Choice choose(llvm::StringRef input, std::initializer_list<Choice> choices) {
  return choices.begin()[llvm::xxh3_64bits(input) % choices.size()];
}

} // namespace clsc::fuzz

#endif
