// Whether a program passes off its own memory as a counted block.

#ifndef CLSC_PASSES_ANALYSIS_FORGEDBLOCKS_H
#define CLSC_PASSES_ANALYSIS_FORGEDBLOCKS_H

#include "passes/analysis/Reachability.h"

namespace clsc {

/// An op, if there is one, whose address inside a variable or an object reaches
/// `cls.elements`, or a variable that is released. It is followed through
/// values, parameters, results, and the variables and fields that the code
/// names.
mlir::Operation *findForgedBlock(const Reachability &program);

} // namespace clsc

#endif
