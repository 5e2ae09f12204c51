// Shows on a terminal how far a long compile has come.

#ifndef CLSC_LIB_DRIVER_PROGRESS_H
#define CLSC_LIB_DRIVER_PROGRESS_H

#include "llvm/ADT/Twine.h"

namespace clsc {

/// Replaces the line of progress on standard error, if that is a terminal and
/// the compile has taken a while. Any other output there erases the line first.
/// For one thread only.
void showProgress(const llvm::Twine &activity);
void showProgress(const llvm::Twine &activity, size_t done, size_t total);
void eraseProgress();

} // namespace clsc

#endif
