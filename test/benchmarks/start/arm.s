@ The start-up code of a program that fpc builds, which fpc-source leaves out.

        .macro  keep register, name
        .comm   \name, 4, 4
        ldr     ip, =\name
        str     \register, [ip]
        .endm

        .globl  _start, _haltproc_eabi
_start: mov     fp, #0
        mov     r3, sp
        ldr     r0, [r3]
        add     r1, r3, #4
        add     r2, r1, r0, lsl #2
        add     r2, r2, #4
        keep    r0, operatingsystem_parameter_argc
        keep    r1, operatingsystem_parameter_argv
        keep    r2, operatingsystem_parameter_envp
        keep    r3, __stkptr
        bl      PASCALMAIN
_haltproc_eabi:
        mov     r7, #248  @ exit_group
        svc     #0
