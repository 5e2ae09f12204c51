clsc_add_library(ClscEmit MLIR LINK ClscTree ClsDialect)
