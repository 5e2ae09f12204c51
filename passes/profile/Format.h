// The text of a profile, which docs/profiles.md describes.

#ifndef CLSC_PASSES_PROFILE_FORMAT_H
#define CLSC_PASSES_PROFILE_FORMAT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

#include <optional>
#include <string>
#include <vector>

namespace clsc {

/// Its names point into the text, and are as `escapeForProfile` gives them.
struct Profile {
  struct Count {
    uint64_t count = 0;
    llvm::StringRef klass, site;
    unsigned line = 0;
  };

  /// A hash of the classes and sites of the program that wrote it.
  uint64_t fingerprint = 0;
  std::vector<Count> counts;
};

/// Keeps tabs and line ends out of a name.
std::string escapeForProfile(llvm::StringRef name);
/// The lines before the counts.
std::string profileHeader(uint64_t fingerprint);

/// Gives nothing after one call of `complain`, whose line is 0 if the fault is
/// the whole file's.
std::optional<Profile> parseProfile(
    llvm::StringRef text,
    llvm::function_ref<void(unsigned line, const llvm::Twine &)> complain);

} // namespace clsc

#endif
