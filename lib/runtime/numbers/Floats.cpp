// Floating-point faults and the rounding mode. The status registers are read
// directly, so that only a program that computes with libm has to load it.

#include "lib/runtime/numbers/Floats.h"

namespace clsc::runtime {

__thread uint32_t clsc_float_mask = Denormal | Underflow | Inexact;

namespace {

// Rounding modes are numbered as in Pascal and on x86: nearest, down, up, zero.
#if defined(__x86_64__) || defined(__i386__)

uint32_t stickyFlags() {
  uint16_t status = 0;
  asm volatile("fnstsw %0" : "=m"(status));
  return status | __builtin_ia32_stmxcsr();
}

void resetFlags() {
  asm volatile("fnclex");
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() & ~0x3FU);
}

uint32_t roundingMode() { return __builtin_ia32_stmxcsr() >> 13 & 3; }

void setRoundingMode(uint32_t mode) {
  uint16_t control = 0;
  asm volatile("fnstcw %0" : "=m"(control));
  control = (control & ~(3U << 10)) | mode << 10;
  asm volatile("fldcw %0" : : "m"(control));
  __builtin_ia32_ldmxcsr((__builtin_ia32_stmxcsr() & ~(3U << 13)) | mode << 13);
}

#else
#ifdef __aarch64__
uint64_t status() { return __builtin_arm_rsr64("fpsr"); }
void setStatus(uint64_t value) { __builtin_arm_wsr64("fpsr", value); }
uint64_t control() { return __builtin_arm_rsr64("fpcr"); }
void setControl(uint64_t value) { __builtin_arm_wsr64("fpcr", value); }
#else
uint32_t status() { return __builtin_arm_get_fpscr(); }
void setStatus(uint32_t value) { __builtin_arm_set_fpscr(value); }
uint32_t control() { return status(); }
void setControl(uint32_t value) { setStatus(value); }
#endif

uint32_t stickyFlags() { return (status() & 1) | (status() & 6) << 1; }
void resetFlags() { setStatus(status() & ~0x9FU); }
uint32_t swapUpAndDown(uint32_t mode) { return (mode & 1) << 1 | mode >> 1; }
uint32_t roundingMode() { return swapUpAndDown(control() >> 22 & 3); }

void setRoundingMode(uint32_t mode) {
  setControl((control() & ~(3U << 22)) | swapUpAndDown(mode) << 22);
}
#endif

enum OperandClass : uint8_t { Finite, Zero, Infinite, NotANumber };
constexpr int division = 3;

/// From here on, every Extended is an integer.
constexpr Extended integralLimit = sizeof(Extended) > 8 ? 0x1p63 : 0x1p52;

bool isIntegral(Extended value) {
  return !(value > -integralLimit && value < integralLimit);
}

/// The run-time error that an exception is, or zero if it is masked.
int errorOf(FloatException exception) {
  if (clsc_float_mask & exception)
    return 0;
  resetFlags();
  return exception == ZeroDivide ? FloatDivisionByZero
         : exception == Overflow ? FloatOverflow
                                 : FloatInvalid;
}

int earlierError(Extended value) {
  bool overflowed = !__builtin_isfinite(value) && (stickyFlags() & Overflow);
  return overflowed ? errorOf(Overflow) : 0;
}

} // namespace

void clearStickyFlags() { resetFlags(); }

void checkStickyFlags(Extended value) { faultOn(earlierError(value)); }

void clsc_set_float_mask(uint32_t mask) {
  clsc_float_mask = mask;
  resetFlags();
}

int clsc_float_error(int operation, int leftClass, int rightClass,
                     int resultIsNaN) {
  if (leftClass == NotANumber || rightClass == NotANumber)
    return 0;
  if (resultIsNaN)
    return errorOf(InvalidOperation);
  if (leftClass == Infinite || rightClass == Infinite)
    return 0;
  return errorOf(operation == division && rightClass == Zero ? ZeroDivide
                                                             : Overflow);
}

int clsc_conversion_error(Extended value) noexcept {
  int error = earlierError(value);
  return error ? error : errorOf(InvalidOperation);
}

int clsc_function_error(Extended argument, Extended result,
                        FloatException ifInfinite) noexcept {
  if (!__builtin_isfinite(argument))
    return earlierError(argument);
  return errorOf(__builtin_isnan(result) ? InvalidOperation : ifInfinite);
}

Extended clsc_nearest_integer(Extended value) noexcept {
  // The sum has no bit left for a fraction.
  Extended shift = value < 0 ? -integralLimit : integralLimit;
  return isIntegral(value) ? value : value + shift - shift;
}

Extended clsc_integral_part(Extended value) noexcept {
  if (isIntegral(value))
    return value;
  auto whole = static_cast<Extended>(static_cast<int64_t>(value));
  return whole == 0 ? value * 0 : whole;
}

extern "C" uint32_t clsc_get_float_mask() { return clsc_float_mask; }
extern "C" uint32_t clsc_rounding_mode() { return roundingMode(); }
extern "C" void clsc_set_rounding_mode(uint32_t mode) {
  setRoundingMode(mode & 3);
}

} // namespace clsc::runtime
