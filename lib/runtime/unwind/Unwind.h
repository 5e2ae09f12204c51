// A quick way to the nearest landing pad.

#ifndef CLSC_LIB_RUNTIME_UNWIND_UNWIND_H
#define CLSC_LIB_RUNTIME_UNWIND_UNWIND_H

#include "lib/runtime/unwind/Trace.h"

namespace clsc::runtime {

/// Jumps to the pad if only plain frames of the executable lie before it.
/// Otherwise it returns with the stack as it was, and libgcc has to do the
/// work.
void unwindOwnFrames(Trace trace);

} // namespace clsc::runtime

#endif
