clsc_add_library(ClsDialect MLIR)
