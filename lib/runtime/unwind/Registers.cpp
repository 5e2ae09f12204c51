// Captures and resumes the registers that Registers.h lists.
//
// Resuming sets the stack pointer last: from then on a signal may overwrite the
// array.

#include "lib/runtime/unwind/Registers.h"

#ifdef __x86_64__

[[gnu::naked]] void clsc::runtime::clsc_capture_registers(uintptr_t *) {
  asm(R"(
    lea 8(%rsp), %rax
    mov %rax, (%rdi)
    mov (%rsp), %rax
    mov %rax, 8(%rdi)
    mov %rbp, 16(%rdi)
    mov %rbx, 24(%rdi)
    mov %r12, 32(%rdi)
    mov %r13, 40(%rdi)
    mov %r14, 48(%rdi)
    mov %r15, 56(%rdi)
    ret
  )");
}

[[gnu::naked]] void clsc::runtime::clsc_resume_registers(const uintptr_t *) {
  asm(R"(
    mov 8(%rdi), %rcx
    mov 16(%rdi), %rbp
    mov 24(%rdi), %rbx
    mov 32(%rdi), %r12
    mov 40(%rdi), %r13
    mov 48(%rdi), %r14
    mov 56(%rdi), %r15
    mov (%rdi), %rsp
    jmp *%rcx
  )");
}

#elif defined(__i386__)

[[gnu::naked]] void clsc::runtime::clsc_capture_registers(uintptr_t *) {
  asm(R"(
    mov 4(%esp), %edx
    lea 4(%esp), %eax
    mov %eax, (%edx)
    mov (%esp), %eax
    mov %eax, 4(%edx)
    mov %ebp, 8(%edx)
    mov %ebx, 12(%edx)
    mov %esi, 16(%edx)
    mov %edi, 20(%edx)
    ret
  )");
}

[[gnu::naked]] void clsc::runtime::clsc_resume_registers(const uintptr_t *) {
  asm(R"(
    mov 4(%esp), %edx
    mov 4(%edx), %ecx
    mov 8(%edx), %ebp
    mov 12(%edx), %ebx
    mov 16(%edx), %esi
    mov 20(%edx), %edi
    mov (%edx), %esp
    jmp *%ecx
  )");
}

#elif defined(__arm__)

[[gnu::naked]] void clsc::runtime::clsc_capture_registers(uintptr_t *) {
  asm(R"(
    str sp, [r0], #4
    str lr, [r0], #4
    stm r0!, {r4-r11}
    vstm r0, {d8-d15}
    bx lr
  )");
}

[[gnu::naked]] void clsc::runtime::clsc_resume_registers(const uintptr_t *) {
  asm(R"(
    ldm r0!, {r1, r2, r4-r11}
    vldm r0, {d8-d15}
    mov sp, r1
    bx r2
  )");
}

#else

[[gnu::naked]] void clsc::runtime::clsc_capture_registers(uintptr_t *) {
  asm(R"(
    mov x1, sp
    stp x1, x30, [x0]
    str x29, [x0, 16]
    stp x19, x20, [x0, 24]
    stp x21, x22, [x0, 40]
    stp x23, x24, [x0, 56]
    stp x25, x26, [x0, 72]
    stp x27, x28, [x0, 88]
    stp d8, d9, [x0, 104]
    stp d10, d11, [x0, 120]
    stp d12, d13, [x0, 136]
    stp d14, d15, [x0, 152]
    ret
  )");
}

[[gnu::naked]] void clsc::runtime::clsc_resume_registers(const uintptr_t *) {
  asm(R"(
    ldp x1, x30, [x0]
    ldr x29, [x0, 16]
    ldp x19, x20, [x0, 24]
    ldp x21, x22, [x0, 40]
    ldp x23, x24, [x0, 56]
    ldp x25, x26, [x0, 72]
    ldp x27, x28, [x0, 88]
    ldp d8, d9, [x0, 104]
    ldp d10, d11, [x0, 120]
    ldp d12, d13, [x0, 136]
    ldp d14, d15, [x0, 152]
    mov sp, x1
    br x30
  )");
}

#endif
