# Only the `fuzz` preset links the fuzzers. Other builds know their sources, so
# that the linter compiles them, and build nothing.

add_custom_target(fuzzers)

# clsc_add_fuzzer(name source... LINK library...)
function(clsc_add_fuzzer name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ClscMutator ${ARG_LINK} SharedUpstream)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endfunction()

# The mutator's own coverage would say nothing about an input.
add_library(ClscMutator OBJECT Mutator.cpp)
target_compile_options(ClscMutator PRIVATE -fno-sanitize=all)

add_library(ClscFuzzSource OBJECT Source.cpp)
target_link_libraries(ClscFuzzSource PUBLIC ClscEmit)
target_compile_definitions(ClscFuzzSource
  PRIVATE CLSC_LIBRARY_ROOT="${CLSC_LIBRARY_ROOT}")

clsc_add_fuzzer(fuzz-pascal Pascal.cpp LINK ClscFuzzSource ClscPascal)
clsc_add_fuzzer(fuzz-modula2 Modula2.cpp LINK ClscFuzzSource ClscModula2)
clsc_add_fuzzer(fuzz-preprocessor Preprocessor.cpp LINK ClscPascal)
clsc_add_fuzzer(fuzz-cls Cls.cpp LINK ClsPipelines)
clsc_add_fuzzer(fuzz-profile Profile.cpp LINK ClsProfile)
