// The registers that a call preserves.

#ifndef CLSC_LIB_RUNTIME_UNWIND_REGISTERS_H
#define CLSC_LIB_RUNTIME_UNWIND_REGISTERS_H

#include <stdint.h>

namespace clsc::runtime {

/// Their DWARF numbers, in the order that Registers.cpp relies on.
#ifdef __x86_64__
constexpr uint8_t dwarfNumbers[] = {7, 16, 6, 3, 12, 13, 14, 15};
#elif defined(__i386__)
constexpr uint8_t dwarfNumbers[] = {4, 8, 5, 3, 6, 7};
#elif defined(__arm__)
// The numbers from 80 on are the halves of d8 to d15.
constexpr uint8_t dwarfNumbers[] = {13, 14, 4,  5,  6,  7,  8,  9,  10,
                                    11, 80, 81, 82, 83, 84, 85, 86, 87,
                                    88, 89, 90, 91, 92, 93, 94, 95};
#else
constexpr uint8_t dwarfNumbers[] = {31, 30, 29, 19, 20, 21, 22, 23, 24, 25, 26,
                                    27, 28, 72, 73, 74, 75, 76, 77, 78, 79};
#endif

constexpr unsigned stackPointer = 0, programCounter = 1;
constexpr unsigned registerCount = sizeof dwarfNumbers;

/// The index of a DWARF register, or `registerCount` if it is not preserved.
inline unsigned registerIndex(uintptr_t number) {
  unsigned index = 0;
  while (index != registerCount && dwarfNumbers[index] != number)
    ++index;
  return index;
}

extern "C" {
/// Stores the registers as the caller will have them after the return.
void clsc_capture_registers(uintptr_t *registers);
[[noreturn]] void clsc_resume_registers(const uintptr_t *registers);
}

} // namespace clsc::runtime

#endif
