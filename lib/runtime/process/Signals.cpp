// Turns the hardware's faults into run-time errors.

#include "lib/runtime/process/Process.h"

#include <signal.h>
#include <ucontext.h>

namespace clsc::runtime {

// Unit SysUtils knows these by Free Pascal's names.
extern "C" {
/// What each signal did before.
struct sigaction oldFpe asm("_FPC_OLDSIGFPE");
struct sigaction oldSegv asm("_FPC_OLDSIGSEGV");
struct sigaction oldBus asm("_FPC_OLDSIGBUS");
struct sigaction oldIll asm("_FPC_OLDSIGILL");
void handleSignal(int signal, siginfo_t *info,
                  void *context) asm("_FPC_DEFAULTSIGHANDLER");
void installHandler(int signal,
                    struct sigaction *old) asm("_FPC_INSTALLDEFAULTSIGHANDLER");
}

namespace {

/// The main thread's handlers run here, so that they work when the stack is
/// full. A fault may end the program, so finalization needs room too.
alignas(16) char signalStack[1 << 20];

uintptr_t faultingCode(const mcontext_t &machine) {
#ifdef __x86_64__
  return machine.gregs[REG_RIP];
#elif defined(__i386__)
  return machine.gregs[REG_EIP];
#elif defined(__aarch64__)
  return machine.pc;
#else
  return machine.arm_pc;
#endif
}

bool isJustBelowStack(const char *address) {
  constexpr size_t reach = 1 << 20;
  return clsc_stack_bottom && address > clsc_stack_bottom - reach &&
         address < clsc_stack_bottom + reach;
}

} // namespace

void handleSignal(int signal, siginfo_t *info, void *context) {
  uintptr_t code =
      faultingCode(static_cast<ucontext_t *>(context)->uc_mcontext);
  // Like a return address, it lies just past what failed, and so is never null.
  auto *address = reinterpret_cast<void *>(code + 1);
  if (signal == SIGSEGV && isJustBelowStack(static_cast<char *>(info->si_addr)))
    haltWithError(StackOverflow, address);
  faultAt(signal == SIGFPE   ? DivisionByZero
          : signal == SIGINT ? UnhandledException
                             : AccessViolation,
          address, nullptr);
}

void installHandler(int signal, struct sigaction *old) {
  struct sigaction action = {};
  action.sa_sigaction = handleSignal;
  // The handler never returns, so nothing would unblock the signal.
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
  sigaction(signal, &action, old);
}

void installSignalHandlers() {
  stack_t stack = {signalStack, 0, sizeof signalStack};
  sigaltstack(&stack, nullptr);
  installHandler(SIGFPE, &oldFpe);
  installHandler(SIGSEGV, &oldSegv);
  installHandler(SIGBUS, &oldBus);
  installHandler(SIGILL, &oldIll);
}

} // namespace clsc::runtime
