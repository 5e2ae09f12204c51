clsc_add_library(ClscTree LINK ClscSource)
