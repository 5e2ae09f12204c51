add_subdirectory(clsc)
add_subdirectory(cls-lsp-server)
add_subdirectory(cls-opt)
add_subdirectory(cls-translate)
