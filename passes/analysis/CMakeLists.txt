clsc_add_library(ClsAnalysis MLIR LINK ClsDialect)
