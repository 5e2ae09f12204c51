// The symbols that `{$define}` sets, and those that each target starts with.

#ifndef CLSC_FRONTEND_PASCAL_LEX_DEFINES_H
#define CLSC_FRONTEND_PASCAL_LEX_DEFINES_H

#include "frontend/pascal/lex/Token.h"
#include "frontend/source/Options.h"

namespace clsc::pascal {

/// A macro has a body, with a NUL after it; a plain symbol has none.
using Defines = llvm::DenseMap<Name, std::optional<llvm::StringRef>>;

/// Free Pascal's name for it, as in its source folders.
llvm::StringRef processorName(Arch arch);
Defines targetDefines(const Target &target, Names &names);
/// Brings the symbols that reflect the mode up to date.
void defineMode(Defines &defines, const Switches &switches, Names &names);

} // namespace clsc::pascal

#endif
