// The registers that a call preserves, on the targets with DWARF frame tables.

#ifndef CLSC_LIB_RUNTIME_UNWIND_REGISTERS_H
#define CLSC_LIB_RUNTIME_UNWIND_REGISTERS_H

#include <stdint.h>

namespace clsc::runtime {

/// Their DWARF numbers, in the order that Registers.cpp relies on.
#ifdef __x86_64__
constexpr uint8_t dwarfNumbers[] = {7, 16, 6, 3, 12, 13, 14, 15};
#elif defined(__i386__)
constexpr uint8_t dwarfNumbers[] = {4, 8, 5, 3, 6, 7};
#else
constexpr uint8_t dwarfNumbers[] = {31, 30, 29, 19, 20, 21, 22, 23, 24, 25, 26,
                                    27, 28, 72, 73, 74, 75, 76, 77, 78, 79};
#endif

constexpr unsigned stackPointer = 0, programCounter = 1;
constexpr unsigned registerCount = sizeof dwarfNumbers;

extern "C" {
/// Stores the registers as the caller will have them after the return.
void clsc_capture_registers(uintptr_t *registers);
[[noreturn]] void clsc_resume_registers(const uintptr_t *registers);
}

} // namespace clsc::runtime

#endif
