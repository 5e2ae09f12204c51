clsc_add_tool(cls-lsp-server MLIR LINK ClsDialect SharedUpstream MLIRLspServerLib)
