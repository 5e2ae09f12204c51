// The compiler's entry point.

#include "lib/driver/Driver.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/thread.h"

#include <malloc.h>

/// Checking and emitting recurse as deeply as the source nests.
static constexpr unsigned stackSize = 256U << 20U;

int main(int argc, char **argv) {
  llvm::InitLLVM llvm(argc, argv);
  llvm::setBugReportMsg(
      "clsc has crashed; please report this with the source\n");
  // Otherwise a thread's heap grows by one system call for every few pages.
  mallopt(M_TOP_PAD, 64 << 20);
  llvm::thread(std::optional(stackSize), [&] {
    clsc::runDriver({argv, argv + argc});
  }).join();
}
