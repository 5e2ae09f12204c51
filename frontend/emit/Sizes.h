// Refuses data that is too large for an executable or a stack frame.

#ifndef CLSC_FRONTEND_EMIT_SIZES_H
#define CLSC_FRONTEND_EMIT_SIZES_H

#include "frontend/emit/Reachability.h"

namespace clsc::emit {

void checkFrameSize(Sources &sources, const tree::Routine &routine);
/// For the globals that have been reached.
void checkDataSizes(Sources &sources, const Reachability &reachability);

} // namespace clsc::emit

#endif
