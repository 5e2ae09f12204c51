set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name Transform)
add_public_tablegen_target(ClsTransformsIncGen)

clsc_add_library(ClsTransforms MLIR DEPENDS ClsTransformsIncGen
  LINK ClsAnalysis)
