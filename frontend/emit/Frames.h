// Lays out the memory that a routine shares with its nested routines.

#ifndef CLSC_FRONTEND_EMIT_FRAMES_H
#define CLSC_FRONTEND_EMIT_FRAMES_H

#include "frontend/tree/Program.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Alignment.h"

#include <unordered_map>

namespace clsc::emit {

/// The frame of a nested routine starts with the address of its parent's.
struct Frame {
  uint64_t size = 0;
  llvm::Align alignment;
  /// Where each captured variable lies.
  llvm::MapVector<const tree::Variable *, uint64_t> offsets;
};

class Frames {
public:
  explicit Frames(const tree::Program &program)
      : wordSize(program.target.pointerSize()) {}

  const Frame &of(const tree::Routine *routine);

private:
  unsigned wordSize;
  std::unordered_map<const tree::Routine *, Frame> frames;
};

llvm::Align alignmentOf(const tree::Variable *variable);

} // namespace clsc::emit

#endif
