// Finds the routine and the source line of an address in the running program.

#ifndef CLSC_LIB_RUNTIME_PROCESS_SYMBOLS_H
#define CLSC_LIB_RUNTIME_PROCESS_SYMBOLS_H

#include "lib/runtime/Runtime.h"

namespace clsc::runtime {

/// Whether the program's own code made the call that returns here, rather
/// than the runtime or C. True if the executable has no symbols to tell by.
bool isCallInProgram(const void *returnAddress);

void appendAddress(ShortString &text, const void *address);

/// A line of a backtrace: the address, its routine, and with line tables its
/// place in the source.
extern "C" void clsc_describe_address(const void *returnAddress,
                                      ShortString *result);

} // namespace clsc::runtime

#endif
