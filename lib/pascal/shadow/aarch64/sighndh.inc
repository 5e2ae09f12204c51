{ The kernel's signal context, as in arch/arm64/include/uapi/asm/sigcontext.h.
  Free Pascal's declaration has an empty array when it is built on libc. }

{$packrecords c}

type
  PSigContext = ^TSigContext;
  TSigContext = record
    fault_address: cULong;
    regs: array[0..30] of cULong;
    sp, pc, pstate, __pad: cULong;
    __reserved: array[0..4095] of cUChar;
  end;

  stack_t = record
    ss_sp: Pointer;
    ss_flags: cInt;
    ss_size: size_t;
  end;

  PUContext = ^TUContext;
  TUContext = record
    uc_flags: cULong;
    uc_link: PUContext;
    uc_stack: stack_t;
    uc_sigmask: sigset_t;
    __pad: cULong;
    uc_mcontext: TSigContext;
  end;
