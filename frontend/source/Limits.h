// What the front ends refuse, so that no input exhausts the stack or runs on.
// docs/limits.md lists these for users.

#ifndef CLSC_FRONTEND_SOURCE_LIMITS_H
#define CLSC_FRONTEND_SOURCE_LIMITS_H

#include <cstdint>

namespace clsc::limits {

constexpr uint64_t mebibyte = 1 << 20;

constexpr uint64_t fileSize = 64 * mebibyte;
constexpr uint64_t stringSize = 16 * mebibyte;
/// Of one variable or constant whose value the executable holds.
constexpr uint64_t initializedSize = 128 * mebibyte;
/// Of all globals, a routine's locals, or an instance. Code reaches them with
/// 32-bit offsets, which must span the code too.
constexpr uint64_t storageSize = 2000 * mebibyte;

// Pascal.

constexpr unsigned nesting = 2000;
/// Of a statement's operators and selectors, and of the arms of an `else if`.
constexpr unsigned chain = 10'000;
constexpr unsigned parameters = 1000;
/// Of types within types, and of ancestors.
constexpr unsigned typeDepth = 1000;
constexpr unsigned specializations = 30'000;
/// The name of a specialisation holds those of its arguments, so this stops a
/// generic that specialises itself without end.
constexpr unsigned specializedName = 8192;
constexpr unsigned openInputs = 48;
/// These stop macros or includes that each use the next several times.
constexpr unsigned expansions = 200'000;
constexpr uint64_t expandedSize = 256 * mebibyte;
constexpr unsigned repeatedTokens = 1'000'000;

// Modula-2.

constexpr unsigned modula2Nesting = 250;
/// Of operators, of imports, and of declarations that use later ones.
constexpr unsigned modula2Chain = 1000;
/// Of an array or a record.
constexpr uint64_t modula2TypeSize = INT32_MAX;
constexpr unsigned modula2SetMembers = 1 << 20;

} // namespace clsc::limits

#endif
