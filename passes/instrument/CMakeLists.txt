set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name Instrument)
add_public_tablegen_target(ClsInstrumentIncGen)

clsc_add_library(ClsInstrument MLIR DEPENDS ClsInstrumentIncGen
  LINK ClsLowering)
