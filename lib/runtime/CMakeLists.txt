add_custom_target(clsc-runtime ALL)
