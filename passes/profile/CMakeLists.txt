set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name Profile)
add_public_tablegen_target(ClsProfileIncGen)

clsc_add_library(ClsProfile MLIR DEPENDS ClsProfileIncGen LINK ClsInstrument)
