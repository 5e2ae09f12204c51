clsc_add_tool(cls-opt MLIR LINK ClsPipelines SharedUpstream MLIROptLib)
clsc_host_plugins(cls-opt)
