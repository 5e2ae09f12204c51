// Reads the switches that are spelled as in Free Pascal.

#ifndef CLSC_LIB_DRIVER_FPCSWITCHES_H
#define CLSC_LIB_DRIVER_FPCSWITCHES_H

#include "frontend/source/Options.h"

#include "llvm/Support/Error.h"

namespace clsc {

/// Applies `-C`, `-S` or `-M`, which `group` names by its letter, with the text
/// that follows it: `riot`, `2ahi-` or `advancedrecords+`.
llvm::Error applyFpcSwitch(char group, llvm::StringRef text,
                           FrontEndOptions &options);

} // namespace clsc

#endif
