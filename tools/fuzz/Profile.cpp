// Fuzzes the reader of profiles.

#include "passes/profile/Format.h"
#include "tools/fuzz/Fuzzer.h"

#include "llvm/Support/ErrorHandling.h"

void clsc::fuzz::run(llvm::StringRef input) {
  size_t messages = 0;
  std::optional<Profile> profile =
      parseProfile(input, [&](unsigned line, const llvm::Twine &message) {
        messages += message.str().empty() ? 0 : 1;
        if (line > input.count('\n') + 2)
          llvm::reportFatalInternalError("the line is not in the file");
      });
  if (messages != (profile ? 0 : 1))
    llvm::reportFatalInternalError("a refusal needs exactly one message");
}
