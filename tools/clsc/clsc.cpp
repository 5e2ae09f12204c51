// The compiler's entry point.

#include "lib/driver/Driver.h"

int main(int argc, char **argv) {
  clsc::runDriver(argc, argv, clsc::Upstream::Static);
}
