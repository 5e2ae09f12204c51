add_subdirectory(analysis)
add_subdirectory(transforms)
add_subdirectory(lowering)
add_subdirectory(instrument)

clsc_add_library(ClsPipelines MLIR LINK ClsInstrument ClsLowering ClsTransforms)
