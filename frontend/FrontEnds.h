// The entry points of the front ends.

#ifndef CLSC_FRONTEND_FRONTENDS_H
#define CLSC_FRONTEND_FRONTENDS_H

#include "frontend/tree/Program.h"

namespace clsc {

/// Each fills in `program`, or reports errors to `program.sources`. More errors
/// may come while the program is emitted, from routines that are checked late.
void checkPascal(const FrontEndOptions &options, tree::Program &program);
void checkModula2(const FrontEndOptions &options, tree::Program &program);

} // namespace clsc

#endif
