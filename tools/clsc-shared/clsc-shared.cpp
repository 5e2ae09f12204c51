// The compiler on the shared MLIR and LLVM, which can load plugins.

#include "lib/driver/Driver.h"

int main(int argc, char **argv) {
  clsc::runDriver(argc, argv, clsc::Upstream::Shared);
}
