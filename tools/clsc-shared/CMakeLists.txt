clsc_add_tool(clsc-shared LINK ClscDriver SharedUpstream lldELF)
clsc_host_plugins(clsc-shared)
