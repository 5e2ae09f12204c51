// The machines that clsc compiles for.

#include "lib/driver/Targets.h"

#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace clsc;
using llvm::Triple;

static constexpr TargetInfo x86_64 = {Arch::X86_64,
                                      "x86_64-linux-gnu",
                                      "x86-64",
                                      "",
                                      "/lib64/ld-linux-x86-64.so.2",
                                      "amd64",
                                      "qemu-x86_64"};
static constexpr TargetInfo i686 = {
    Arch::I386,           "i686-linux-gnu", "pentium4", "",
    "/lib/ld-linux.so.2", "i386",           "qemu-i386"};
static constexpr TargetInfo aarch64 = {
    Arch::AArch64, "aarch64-linux-gnu",          "generic",
    "+neon",       "/lib/ld-linux-aarch64.so.1", "arm64",
    "qemu-aarch64"};
static constexpr TargetInfo armhf = {Arch::Arm,
                                     "arm-linux-gnueabihf",
                                     "generic",
                                     "+armv7-a,+vfp3d16,-neon,-d32",
                                     "/lib/ld-linux-armhf.so.3",
                                     "armhf",
                                     "qemu-arm"};

static const TargetInfo *match(const Triple &triple) {
  bool isArm = triple.getArch() == Triple::arm;
  if ((!triple.isOSLinux() && triple.getOS() != Triple::UnknownOS) ||
      (triple.getEnvironment() != Triple::UnknownEnvironment &&
       triple.getEnvironment() != (isArm ? Triple::GNUEABIHF : Triple::GNU)))
    return nullptr;
  switch (triple.getArch()) {
  case Triple::x86_64:
    return &x86_64;
  case Triple::x86:
    return &i686;
  case Triple::aarch64:
    return &aarch64;
  case Triple::arm:
    return &armhf;
  default:
    return nullptr;
  }
}

static const TargetInfo *host() {
  return match(Triple(llvm::sys::getProcessTriple()));
}

bool TargetInfo::isHost() const { return this == host(); }

bool TargetInfo::runsOnHost() const {
  return isHost() || (this == &i686 && x86_64.isHost());
}

llvm::Expected<const TargetInfo *> clsc::findTarget(llvm::StringRef name) {
  if (const TargetInfo *target = match(Triple(Triple::normalize(name))))
    return target;
  return llvm::createStringError(
      "unknown target '" + name + "'; the targets are " + x86_64.triple + ", " +
      i686.triple + ", " + aarch64.triple + " and " + armhf.triple);
}
