// Describes variables and their types for a debugger.

#ifndef CLSC_FRONTEND_PASCAL_CHECK_DEBUGGING_H
#define CLSC_FRONTEND_PASCAL_CHECK_DEBUGGING_H

#include "frontend/pascal/check/Context.h"

namespace clsc::pascal {

/// For a variable that has its storage. Does nothing without `-g`.
void showToDebugger(Context &context, const VariableSymbol *variable);

} // namespace clsc::pascal

#endif
