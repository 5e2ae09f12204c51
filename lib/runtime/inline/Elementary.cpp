// The elementary functions, for the program to inline.

#include "lib/runtime/numbers/Floats.h"

#include <math.h>

namespace clsc::runtime {
namespace {

#if defined(__x86_64__) || defined(__i386__)
// The x87's own instructions are several times as fast as libm's long double
// functions, and give the digits that Free Pascal's programs print.

Extended sine(Extended value) {
  asm("fsin" : "+t"(value));
  return value;
}

Extended cosine(Extended value) {
  asm("fcos" : "+t"(value));
  return value;
}

Extended angleOf(Extended y, Extended x) {
  asm("fpatan" : "+t"(x) : "u"(y) : "st(1)");
  return x;
}

Extended scaledLog2(Extended value, Extended scale) {
  asm("fyl2x" : "+t"(value) : "u"(scale) : "st(1)");
  return value;
}

Extended arcTangent(Extended value) { return angleOf(value, 1); }
Extended logarithm(Extended value) { return scaledLog2(value, M_LN2l); }

/// Cody and Waite's reduction: the result is 2^n times e^rest.
Extended exponential(Extended value) {
  bool fitsDouble = __builtin_fabsl(value) < 700;
  if (!fitsDouble && !(__builtin_fabsl(value) < 11000)) [[unlikely]]
    return expl(value);
  constexpr Extended log2OfE = M_LOG2El, rounder = 0x1.8p63;
  constexpr double ln2High = 0x1.62E42FEEp-1, ln2Low = 0x1.A39EF35793C76p-33;
  Extended twos = value * log2OfE + rounder - rounder;
  Extended rest = (value - twos * ln2High - twos * ln2Low) * log2OfE;
  auto biased = static_cast<double>(twos + (0x1p52 + 1023));
  asm("f2xm1" : "+t"(rest));
  rest += 1;
  // As exact as the slow instruction.
  if (fitsDouble) [[likely]]
    return rest * __builtin_bit_cast(
                      double, __builtin_bit_cast(uint64_t, biased) << 52);
  asm("fscale" : "+t"(rest) : "u"(twos));
  return rest;
}
#else
Extended sine(Extended value) { return sin(value); }
Extended cosine(Extended value) { return cos(value); }
Extended arcTangent(Extended value) { return atan(value); }
Extended logarithm(Extended value) { return log(value); }
Extended exponential(Extended value) { return exp(value); }
#endif

Extended checked(Extended argument, Extended result,
                 FloatException ifInfinite = Overflow) {
  // On the x87 this is much cheaper than a test of the number's class.
  // NOLINTNEXTLINE(misc-redundant-expression)
  if (__builtin_isnan(result - result)) [[unlikely]]
    faultOn(clsc_function_error(argument, result, ifInfinite));
  return result;
}

/// For a function whose result is never infinite.
Extended checkedBounded(Extended argument, Extended result) {
  return __builtin_isnan(result) ? checked(argument, result) : result;
}

} // namespace

extern "C" {

Extended clsc_sin(Extended value) { return checkedBounded(value, sine(value)); }
Extended clsc_cos(Extended value) {
  return checkedBounded(value, cosine(value));
}
Extended clsc_arctan(Extended value) { return arcTangent(value); }
Extended clsc_exp(Extended value) { return checked(value, exponential(value)); }
Extended clsc_ln(Extended value) {
  return checked(value, logarithm(value), ZeroDivide);
}

#if defined(__x86_64__) || defined(__i386__)
// For unit Math.

Extended clsc_tan(Extended value) {
  // Beyond this the instruction leaves its stack as it was.
  if (!(value > -0x1p63 && value < 0x1p63))
    return checked(value, tanl(value));
  Extended one = 0;
  asm("fptan" : "=t"(one), "=u"(value) : "0"(value));
  return value;
}

Extended clsc_arctan2(Extended y, Extended x) { return angleOf(y, x); }
Extended clsc_log2(Extended value) {
  return checked(value, scaledLog2(value, 1), ZeroDivide);
}
#endif

} // extern "C"
} // namespace clsc::runtime
