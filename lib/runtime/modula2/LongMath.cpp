// The C library's functions for LONGREAL, whose C type depends on the target.

#include "lib/runtime/Runtime.h"

namespace clsc::runtime {
extern "C" {

Extended clsc_m2_sqrt(Extended x) { return __builtin_elementwise_sqrt(x); }
Extended clsc_m2_exp(Extended x) { return __builtin_elementwise_exp(x); }
Extended clsc_m2_log(Extended x) { return __builtin_elementwise_log(x); }
Extended clsc_m2_sin(Extended x) { return __builtin_elementwise_sin(x); }
Extended clsc_m2_cos(Extended x) { return __builtin_elementwise_cos(x); }
Extended clsc_m2_tan(Extended x) { return __builtin_elementwise_tan(x); }
Extended clsc_m2_asin(Extended x) { return __builtin_elementwise_asin(x); }
Extended clsc_m2_acos(Extended x) { return __builtin_elementwise_acos(x); }
Extended clsc_m2_atan(Extended x) { return __builtin_elementwise_atan(x); }
Extended clsc_m2_pow(Extended x, Extended y) {
  return __builtin_elementwise_pow(x, y);
}

} // extern "C"
} // namespace clsc::runtime
