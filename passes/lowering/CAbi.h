// How each target's C passes and returns aggregates.

#ifndef CLSC_PASSES_LOWERING_CABI_H
#define CLSC_PASSES_LOWERING_CABI_H

#include "dialect/Dialect.h"

#include "llvm/TargetParser/Triple.h"

namespace clsc {

struct Passing {
  enum class Kind : uint8_t {
    Pieces,  ///< as the values in `pieces`, perhaps none
    Stack,   ///< copied among the stack arguments, at `alignment`
    Address, ///< as the address of a copy, or of room for the result
  };
  /// It may reach past the end of the aggregate, to a multiple of 16 at most.
  struct Piece {
    mlir::Type type;
    unsigned offset = 0;
  };

  Kind kind = Kind::Pieces;
  llvm::SmallVector<Piece, 2> pieces;
  unsigned alignment = 0;
};

/// Decides for one signature. It must be told of the result first, and then of
/// every parameter in order.
class CAbi {
public:
  CAbi(llvm::Triple::ArchType arch, bool isVariadic)
      : arch(arch), isVariadic(isVariadic) {}

  static bool isKnown(llvm::Triple::ArchType arch);

  Passing result(cls::AggregateAttr aggregate);
  Passing parameter(cls::AggregateAttr aggregate);
  void scalarParameter(mlir::Type type);

private:
  Passing x64Parameter(cls::AggregateAttr aggregate);

  llvm::Triple::ArchType arch;
  bool isVariadic;
  /// On x86-64, an aggregate goes in registers only if all of it fits.
  int freeIntegers = 6, freeFloats = 8;
};

} // namespace clsc

#endif
