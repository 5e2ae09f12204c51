clsc_add_tool(cls-reduce MLIR LINK ClsDialect SharedUpstream)
