clsc_add_library(ClscModula2 RECURSE LINK ClscTree)
