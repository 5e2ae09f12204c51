// The start-up code of a program that fpc builds, which fpc-source leaves out.

        .macro  keep register, name
        .comm   \name, 8, 8
        adrp    x9, \name
        str     \register, [x9, :lo12:\name]
        .endm

        .globl  _start, _haltproc
_start: mov     x29, 0
        mov     x3, sp
        ldr     x0, [x3]
        add     x1, x3, 8
        add     x2, x1, x0, lsl 3
        add     x2, x2, 8
        keep    x0, operatingsystem_parameter_argc
        keep    x1, operatingsystem_parameter_argv
        keep    x2, operatingsystem_parameter_envp
        keep    x3, __stkptr
        bl      PASCALMAIN
_haltproc:
        mov     x8, 94  // exit_group
        svc     0
