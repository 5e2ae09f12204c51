// The settings of jemalloc, which stands in for glibc's allocator.

/// Page faults would take a third of a small compile, and misses in the TLB
/// much of a large one. So the heap has huge pages, and keeps them.
extern "C" const char *const malloc_conf =
    "thp:always,dirty_decay_ms:-1,muzzy_decay_ms:-1";
