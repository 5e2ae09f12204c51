clsc_add_tool(clsc LINK ClscDriver LLVMSupport)
