// Keeps a routine's variables where a debugger can find them.

#include "frontend/emit/BodyEmitter.h"

#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace clsc::emit {

/// For a variable of an enclosing routine, this holds its address.
Value BodyEmitter::addressForDebugger(const tree::Variable *variable) {
  Home home = variable->isCaptured ? makeHome(variable)
                                   : Home{.memory = putInMemory(variable)};
  homes[variable] = home;
  if (variable->owner == &routine)
    return home.memory->pointer;
  const tree::Type *pointer = program.pointerType();
  Address slot = allocate(pointer, llvm::Align(pointer->alignment));
  store(prologueBuilder, slot, home.memory->pointer, pointer);
  return slot.pointer;
}

void BodyEmitter::showToDebugger(const tree::Variable *variable,
                                 unsigned argument) {
  const auto *description = symbols.debug->descriptionOf(variable);
  if (!description)
    return;
  bool isOuter = variable->owner != &routine;
  SmallVector<Value> highs;
  for (const tree::Variable *high : description->highs) {
    if (isOuter && !high->isCaptured)
      return;
    highs.push_back(addressForDebugger(high));
  }
  symbols.debug->declareLocal(prologueBuilder, function.getLoc(), *description,
                              addressForDebugger(variable), isOuter, highs,
                              argument);
}

void BodyEmitter::showVariablesToDebugger() {
  llvm::StringSet<> names;
  for (const tree::Routine *owner = &routine; owner; owner = owner->parent) {
    bool isOwn = owner == &routine;
    unsigned position = 0;
    for (const tree::Variable *variable : llvm::concat<tree::Variable *const>(
             owner->parameters, owner->locals)) {
      bool isArgument = ++position <= owner->parameters.size() && isOwn;
      const auto *description = symbols.debug->descriptionOf(variable);
      if (description && names.insert(description->name).second &&
          (isOwn || variable->isCaptured))
        showToDebugger(variable, isArgument ? position : 0);
    }
  }
}

} // namespace clsc::emit
