clsc_add_library(ClsLowering MLIR LINK ClsAnalysis)
