clsc_add_library(ClscDriver MLIR
  LINK ClscEmit ClscModula2 ClscPascal ClsPipelines)
