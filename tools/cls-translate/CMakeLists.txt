clsc_add_tool(cls-translate MLIR LINK ClsPipelines SharedUpstream)
