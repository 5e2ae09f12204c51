// The calls that led to a raise, noted while it unwinds them.

#ifndef CLSC_LIB_RUNTIME_UNWIND_TRACE_H
#define CLSC_LIB_RUNTIME_UNWIND_TRACE_H

#include "lib/runtime/Runtime.h"

namespace clsc::runtime {

/// Fills an exception's list of callers from the frames that one call of
/// `clsc_raise` passes. A clean-up raises again, and so the list goes on.
class Trace {
public:
  /// `raiser` is where that call returns to.
  Trace(Exception &exception, const void *raiser)
      : exception(exception), raiser(exception.isTraced ? nullptr : raiser) {}

  /// Takes each frame in turn, from the innermost.
  void note(uintptr_t returnAddress) {
    auto *address = reinterpret_cast<void *>(returnAddress);
    if (address == exception.address) {
      // The frames so far only turned a fault into an exception.
      exception.frameCount = 0;
      isPastRaiser = true;
    } else if (!isPastRaiser) {
      isPastRaiser = address == raiser;
    } else if (exception.frameCount < Exception::mostFrames) {
      exception.callers[exception.frameCount++] = address;
    }
  }

private:
  Exception &exception;
  const void *raiser;
  bool isPastRaiser = false;
};

} // namespace clsc::runtime

#endif
