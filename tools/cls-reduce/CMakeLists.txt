clsc_add_tool(cls-reduce MLIR LINK ClsAnalysis SharedUpstream)
