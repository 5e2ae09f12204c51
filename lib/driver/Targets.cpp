// The machines that clsc compiles for.

#include "lib/driver/Targets.h"

#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace clsc;
using llvm::Triple;

static constexpr TargetInfo x86_64 = {
    .arch = Arch::X86_64,
    .triple = "x86_64-linux-gnu",
    .cpu = "x86-64",
    .features = "",
    .requiredFeatures = "+64bit",
    .dynamicLinker = "/lib64/ld-linux-x86-64.so.2",
    .debianArchitecture = "amd64",
    .emulator = "qemu-x86_64",
};
static constexpr TargetInfo i686 = {
    .arch = Arch::I386,
    .triple = "i686-linux-gnu",
    .cpu = "pentium4",
    .features = "",
    .requiredFeatures = "+sse2",
    .dynamicLinker = "/lib/ld-linux.so.2",
    .debianArchitecture = "i386",
    .emulator = "qemu-i386",
};
static constexpr TargetInfo aarch64 = {
    .arch = Arch::AArch64,
    .triple = "aarch64-linux-gnu",
    .cpu = "generic",
    .features = "+neon",
    .requiredFeatures = "+neon",
    .dynamicLinker = "/lib/ld-linux-aarch64.so.1",
    .debianArchitecture = "arm64",
    .emulator = "qemu-aarch64",
};
static constexpr TargetInfo armhf = {
    .arch = Arch::Arm,
    .triple = "arm-linux-gnueabihf",
    .cpu = "generic",
    .features = "+armv7-a,+vfp3d16,-neon,-d32",
    .requiredFeatures = "+vfp3d16,-mclass",
    .dynamicLinker = "/lib/ld-linux-armhf.so.3",
    .debianArchitecture = "armhf",
    .emulator = "qemu-arm",
};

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
