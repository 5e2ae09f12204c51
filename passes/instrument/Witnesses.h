// The calls that `add-witnesses` leaves for `expand-witnesses`.
//
// Each witness takes an address, a number and another address.
//
//   test:     the address is of a listed class, or else of the other's class,
//             just if the number is 1.
//   cast:     the same holds, or the address is nil.
//   classify: the number tells the first listed class that the address is of.
//   equal:    the addresses are equal just if the number is 1.
//   vmt:      the other is the address's VMT.
//   query:    the other is what the address gives for the interface.
//   call:     the next method to start is the one that the address's class
//             gives.
//   arrive:   the method with this number starts.

#ifndef CLSC_PASSES_INSTRUMENT_WITNESSES_H
#define CLSC_PASSES_INSTRUMENT_WITNESSES_H

#include "llvm/ADT/StringRef.h"

namespace clsc {

inline constexpr llvm::StringLiteral witnessName = "cls.witness";

namespace witness_attr {
inline constexpr llvm::StringLiteral kind = "witness.kind";
/// The type that the first address had before it became a pointer.
inline constexpr llvm::StringLiteral type = "witness.type";
inline constexpr llvm::StringLiteral classes = "witness.classes";
inline constexpr llvm::StringLiteral exact = "witness.exact";
inline constexpr llvm::StringLiteral interface = "witness.interface";
/// Three numbers for each method that a call may run: the place of a listed
/// class, the offset of the interface in its instances, and the method's
/// number.
inline constexpr llvm::StringLiteral methods = "witness.methods";
} // namespace witness_attr

/// The offset of a method that follows from the class alone.
inline constexpr int32_t anyOffset = -1;

} // namespace clsc

#endif
