set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name Printer)
add_public_tablegen_target(ClsPrintersIncGen)

clsc_add_library(ClsPrinters MLIR DEPENDS ClsPrintersIncGen LINK ClsInstrument)
