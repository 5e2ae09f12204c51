add_subdirectory(analysis)
add_subdirectory(transforms)
add_subdirectory(lowering)
add_subdirectory(instrument)
add_subdirectory(printers)
add_subdirectory(profile)

clsc_add_library(ClsPipelines MLIR
  LINK ClsInstrument ClsLowering ClsPrinters ClsProfile ClsTransforms)
