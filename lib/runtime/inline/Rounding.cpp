// Identities that LLVM can neither fold nor move past a change of rounding
// mode.

#include "lib/runtime/Runtime.h"

#if defined(__x86_64__) || defined(__i386__)
#define CLSC_FLOAT_REGISTER "+x"
#else
#define CLSC_FLOAT_REGISTER "+w"
#endif

#define CLSC_PIN(SUFFIX, T, PLACE)                                             \
  extern "C" T clsc_pin_##SUFFIX(T value) {                                    \
    asm volatile("" : PLACE(value));                                           \
    return value;                                                              \
  }

CLSC_PIN(i32, int32_t, "+r")
CLSC_PIN(i64, int64_t, "+r")
CLSC_PIN(f32, float, CLSC_FLOAT_REGISTER)
CLSC_PIN(f64, double, CLSC_FLOAT_REGISTER)
#if defined(__x86_64__) || defined(__i386__)
CLSC_PIN(f80, long double, "+t")
#endif
