// The reference counts of strings and dynamic arrays.

#ifndef CLSC_LIB_RUNTIME_HEAP_COUNTS_H
#define CLSC_LIB_RUNTIME_HEAP_COUNTS_H

#include "lib/runtime/Runtime.h"

#include <sys/single_threaded.h>

namespace clsc::runtime {

/// Pascal's IsMultiThread. Only the inlined code reads it, so LLVM knows it for
/// false in a program that never sets it. The precompiled code asks libc.
extern "C" int32_t clsc_is_multi_thread;

/// Negative for a constant.
inline SizeInt &countOf(const void *pointer) {
  return static_cast<SizeInt *>(const_cast<void *>(pointer))[-2];
}

/// Whether this reference is the only one, so that no thread can see a write.
inline bool isUnique(const void *pointer,
                     bool isShared = !__libc_single_threaded) {
  if (isShared) [[unlikely]]
    return __atomic_load_n(&countOf(pointer), __ATOMIC_ACQUIRE) == 1;
  return countOf(pointer) == 1;
}

inline void retain(const void *pointer,
                   bool isShared = !__libc_single_threaded) {
  if (!pointer)
    return;
  SizeInt &count = countOf(pointer);
  if (isShared) [[unlikely]] {
    if (__atomic_load_n(&count, __ATOMIC_RELAXED) > 0)
      __atomic_add_fetch(&count, 1, __ATOMIC_RELAXED);
  } else if (count > 0) {
    ++count;
  }
}

/// Whether the last reference went.
inline bool drop(const void *pointer, bool isShared = !__libc_single_threaded) {
  if (!pointer)
    return false;
  SizeInt &count = countOf(pointer);
  if (isShared) [[unlikely]] {
    // No other thread can reach the last reference, which is the usual one.
    SizeInt seen = __atomic_load_n(&count, __ATOMIC_ACQUIRE);
    return seen == 1 ||
           (seen > 1 && __atomic_sub_fetch(&count, 1, __ATOMIC_ACQ_REL) == 0);
  }
  if (count <= 1)
    return count == 1;
  --count;
  return false;
}

} // namespace clsc::runtime

#endif
