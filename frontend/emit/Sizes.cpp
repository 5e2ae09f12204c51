// Refuses data that is too large for an executable or a stack frame.

#include "frontend/emit/Sizes.h"

#include "frontend/source/Limits.h"

namespace clsc::emit {

static void refuse(Sources &sources, Loc loc, llvm::StringRef subject,
                   uint64_t limit) {
  sources.error(loc, subject + " more than " +
                         llvm::Twine(limit / limits::mebibyte) + " MiB");
}

/// The largest of `variables`, if together they are too large.
static const tree::Variable *
findExcess(llvm::ArrayRef<tree::Variable *> variables) {
  const tree::Variable *largest = nullptr;
  tree::Integer total = 0;
  for (const tree::Variable *variable : variables) {
    if (variable->linkage == tree::Linkage::External)
      continue;
    total += variable->type->size;
    if (!largest || variable->type->size > largest->type->size)
      largest = variable;
  }
  return total > limits::storageSize ? largest : nullptr;
}

void checkFrameSize(Sources &sources, const tree::Routine &routine) {
  if (const tree::Variable *largest = findExcess(routine.locals))
    refuse(sources, largest->loc.isValid() ? largest->loc : routine.loc,
           "the routine's variables take", limits::storageSize);
}

void checkDataSizes(Sources &sources, const Reachability &reachability) {
  if (const tree::Variable *largest = findExcess(reachability.globals()))
    refuse(sources, largest->loc, "the program's global variables take",
           limits::storageSize);
  for (const tree::Variable *global : reachability.globals())
    if (global->type->size > limits::initializedSize &&
        (global->isConstant || !global->initial.bytes.empty()))
      refuse(sources, global->loc, "this value takes", limits::initializedSize);
}

} // namespace clsc::emit
