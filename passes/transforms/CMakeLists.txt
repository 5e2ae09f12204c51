clsc_add_library(ClsTransforms MLIR LINK ClsAnalysis)
