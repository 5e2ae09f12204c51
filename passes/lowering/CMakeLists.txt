set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name Lowering)
add_public_tablegen_target(ClsLoweringIncGen)

clsc_add_library(ClsLowering MLIR DEPENDS ClsLoweringIncGen LINK ClsAnalysis)
