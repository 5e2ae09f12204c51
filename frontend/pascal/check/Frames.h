// Lets a nested routine be called through its bare address, with a frame from
// `get_frame` or `get_caller_frame`, as the Objects unit's ForEach does.
//
// Machine frames are not chained. So a routine that gives away such an address
// lists its frame, while it runs, where `get_caller_frame` looks.

#ifndef CLSC_FRONTEND_PASCAL_CHECK_FRAMES_H
#define CLSC_FRONTEND_PASCAL_CHECK_FRAMES_H

#include "frontend/pascal/check/Context.h"

namespace clsc::pascal {

/// Has the routine around `nested` list its frame.
void listFrameOf(Context &context, const RoutineSymbol *nested);
/// The current routine's frame, if `routine` is `get_frame` and a nested
/// routine could use the result.
std::optional<Operand> ownFrame(Context &context, const RoutineSymbol *routine,
                                Span where);

} // namespace clsc::pascal

#endif
