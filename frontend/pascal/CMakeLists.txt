clsc_add_library(ClscPascal RECURSE LINK ClscTree)
