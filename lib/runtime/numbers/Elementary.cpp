// The elementary functions.

#include "lib/runtime/numbers/Floats.h"

#include <math.h>

namespace clsc::runtime {

#if defined(__x86_64__) || defined(__i386__)
// The x87's own instructions are several times as fast as libm's long double
// functions, and give the digits that Free Pascal's programs print.

Extended clsc_sine(Extended value) noexcept {
  asm("fsin" : "+t"(value));
  return value;
}

Extended clsc_cosine(Extended value) noexcept {
  asm("fcos" : "+t"(value));
  return value;
}

Extended clsc_arc_tangent(Extended value) noexcept {
  asm("fld1; fpatan" : "+t"(value));
  return value;
}

Extended clsc_logarithm(Extended value) noexcept {
  asm("fldln2; fxch; fyl2x" : "+t"(value));
  return value;
}

/// Cody and Waite's reduction: the result is 2^n times e^rest.
Extended clsc_exponential(Extended value) noexcept {
  if (!(value > -11000 && value < 11000)) [[unlikely]]
    return expl(value);
  constexpr Extended log2OfE = M_LOG2El, rounder = 0x1.8p63;
  constexpr double ln2High = 0x1.62E42FEEp-1, ln2Low = 0x1.A39EF35793C76p-33;
  Extended twos = value * log2OfE + rounder - rounder;
  Extended rest = (value - twos * ln2High - twos * ln2Low) * log2OfE;
  asm("f2xm1" : "+t"(rest));
  rest += 1;
  asm("fscale" : "+t"(rest) : "u"(twos));
  return rest;
}
#else
Extended clsc_sine(Extended value) noexcept { return sin(value); }
Extended clsc_cosine(Extended value) noexcept { return cos(value); }
Extended clsc_arc_tangent(Extended value) noexcept { return atan(value); }
Extended clsc_logarithm(Extended value) noexcept { return log(value); }
Extended clsc_exponential(Extended value) noexcept { return exp(value); }
#endif

} // namespace clsc::runtime
