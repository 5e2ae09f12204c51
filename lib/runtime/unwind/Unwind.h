// A quick way to the nearest landing pad.

#ifndef CLSC_LIB_RUNTIME_UNWIND_UNWIND_H
#define CLSC_LIB_RUNTIME_UNWIND_UNWIND_H

namespace clsc::runtime {

/// Jumps to the pad if only plain frames of the executable lie before it.
/// Otherwise it returns with nothing changed, and libgcc has to do the work.
void unwindOwnFrames();

} // namespace clsc::runtime

#endif
