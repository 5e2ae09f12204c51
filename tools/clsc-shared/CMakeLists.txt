clsc_add_tool(clsc-shared LINK ClscDriver SharedUpstream lldELF)
target_link_options(clsc-shared PRIVATE LINKER:--warn-unresolved-symbols)
clsc_host_plugins(clsc-shared)
