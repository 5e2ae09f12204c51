// Stands in for the parts of LLVM that only LLD's link-time optimiser needs.
// Each back end that is linked in adds to the start-up time of every compile.

#include "llvm/Plugins/PassPlugin.h"

/// The build makes this the initialiser of each back end that it leaves out.
extern "C" void clscSkipBackEnd() {}

llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "", [](llvm::PassBuilder &) {}};
}
