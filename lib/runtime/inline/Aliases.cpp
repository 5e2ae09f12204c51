// What Free Pascal's own units expect System to export, under their names.

#include "lib/runtime/strings/Strings.h"

#include <errno.h>
#include <unistd.h>

namespace clsc::runtime {
extern "C" {
// NOLINTBEGIN(readability-identifier-naming)

SizeInt FPC_PCHAR_LENGTH(const char *chars) {
  return chars ? static_cast<SizeInt>(strlen(chars)) : 0;
}
SizeInt FPC_PWIDECHAR_LENGTH(const char16_t *chars) {
  return clsc_wide_length(chars, -1);
}

int32_t FPC_SYS_GETERRNO() { return errno; }
void FPC_SYS_SETERRNO(int32_t error) { errno = error; }
void FPC_RANGEERROR() { clsc_fault(RangeError, nullptr); }

long FPC_SYSCALL0(long call) { return syscall(call); }
long FPC_SYSCALL1(long call, long a) { return syscall(call, a); }
long FPC_SYSCALL2(long call, long a, long b) { return syscall(call, a, b); }
long FPC_SYSCALL3(long call, long a, long b, long c) {
  return syscall(call, a, b, c);
}
long FPC_SYSCALL4(long call, long a, long b, long c, long d) {
  return syscall(call, a, b, c, d);
}
long FPC_SYSCALL5(long call, long a, long b, long c, long d, long e) {
  return syscall(call, a, b, c, d, e);
}
long FPC_SYSCALL6(long call, long a, long b, long c, long d, long e, long f) {
  return syscall(call, a, b, c, d, e, f);
}

// NOLINTEND(readability-identifier-naming)
} // extern "C"
} // namespace clsc::runtime
