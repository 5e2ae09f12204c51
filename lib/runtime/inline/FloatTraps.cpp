// Tells whether the processor has seen a float fault, without waiting for the
// operation. To LLVM each is a pure function, so only the data orders them.

#include "lib/runtime/Runtime.h"

#ifdef __x86_64__

namespace clsc::runtime {
namespace {

template <typename Float>
Float opaque(Float value) {
  asm("" : "+x"(value));
  return value;
}

template <typename Float>
uint32_t after(uint32_t token, Float value) {
  asm("" : "+r"(token) : "x"(value));
  return token;
}

} // namespace

extern "C" {

/// An operation on the result cannot be folded, so the processor sees it.
float clsc_opaque_f32(float value) { return opaque(value); }
double clsc_opaque_f64(double value) { return opaque(value); }

/// Gives a token that exists only once `value` does.
uint32_t clsc_after_f32(uint32_t token, float value) {
  return after(token, value);
}
uint32_t clsc_after_f64(uint32_t token, double value) {
  return after(token, value);
}

/// True if nothing trapped before `token` was made.
bool clsc_no_float_trap(uint32_t token) {
  bool isClear = false;
  asm("cmpb $0, clsc_float_doubt(%%rip)" : "=@ccz"(isClear) : "r"(token));
  return isClear;
}

} // extern "C"
} // namespace clsc::runtime

#endif
