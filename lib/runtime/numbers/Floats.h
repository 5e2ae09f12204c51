// Floating-point faults, which are masked in hardware and raised in software.

#ifndef CLSC_LIB_RUNTIME_NUMBERS_FLOATS_H
#define CLSC_LIB_RUNTIME_NUMBERS_FLOATS_H

#include "lib/runtime/Runtime.h"

namespace clsc::runtime {

/// The bits of Pascal's TFPUExceptionMask.
enum FloatException : uint8_t {
  InvalidOperation = 1,
  Denormal = 2,
  ZeroDivide = 4,
  Overflow = 8,
  Underflow = 16,
  Inexact = 32,
};

/// Faults, unless the program has masked the exception.
void signalFloat(FloatException exception);
/// A program may leave out checks that no handler could see. So before a
/// number that is not finite shows, this faults for what made it.
void checkStickyFlags(Extended value);
void clearStickyFlags();

extern "C" {

extern __thread uint32_t clsc_float_mask;
void clsc_set_float_mask(uint32_t mask);

int64_t clsc_trunc_slowly(Extended value);
int64_t clsc_round_slowly(Extended value);
[[gnu::const]] Extended clsc_int_slowly(Extended value) noexcept;

} // extern "C"
} // namespace clsc::runtime

#endif
