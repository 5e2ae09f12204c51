// Gives a variable that was never assigned a value, at no cost.
//
// To LLVM such a variable is `undef`, and a branch on it erases the code
// around. In Pascal it only holds rubbish. So LLVM optimises with the variables
// filled with an unknown byte, and the fills that remain then go.

#ifndef CLSC_LIB_DRIVER_UNASSIGNED_H
#define CLSC_LIB_DRIVER_UNASSIGNED_H

namespace llvm {
class Module;
} // namespace llvm

namespace clsc {

void addRubbish(llvm::Module &module);
void removeRubbish(llvm::Module &module);

} // namespace clsc

#endif
