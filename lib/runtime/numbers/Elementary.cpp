// The elementary functions, with the faults that their arguments deserve.

#include "lib/runtime/numbers/Floats.h"

#include <math.h>

namespace clsc::runtime {
namespace {

#if defined(__x86_64__) || defined(__i386__)
#define CLSC_EXTENDED(NAME) NAME##l
#else
#define CLSC_EXTENDED(NAME) NAME
#endif

/// Faults if a finite argument gave a result that is not.
Extended checked(Extended argument, Extended result,
                 FloatException ifInfinite = Overflow) {
  if (isfinite(result) || isnan(argument)) [[likely]]
    return result;
  if (isnan(result))
    signalFloat(InvalidOperation);
  else if (isfinite(argument))
    signalFloat(ifInfinite);
  return result;
}

/// Free Pascal computes these two as doubles, except on i386.
#ifdef __i386__
Extended sine(Extended value) { return sinl(value); }
Extended cosine(Extended value) { return cosl(value); }
#else
Extended sine(Extended value) { return CLSC_EXTENDED(sin)(value); }
Extended cosine(Extended value) { return CLSC_EXTENDED(cos)(value); }
#endif

} // namespace

extern "C" {

Extended clsc_sin(Extended value) { return checked(value, sine(value)); }
Extended clsc_cos(Extended value) { return checked(value, cosine(value)); }
Extended clsc_arctan(Extended value) { return CLSC_EXTENDED(atan)(value); }
Extended clsc_exp(Extended value) {
  return checked(value, CLSC_EXTENDED(exp)(value));
}
Extended clsc_ln(Extended value) {
  return checked(value, CLSC_EXTENDED(log)(value), ZeroDivide);
}

} // extern "C"
} // namespace clsc::runtime
