add_subdirectory(analysis)
add_subdirectory(transforms)
add_subdirectory(lowering)

clsc_add_library(ClsPipelines MLIR LINK ClsTransforms ClsLowering)
