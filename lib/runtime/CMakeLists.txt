# For each target: runtime.bc, the fast paths in inline/, which LLVM optimises
# with the program; and libruntime.a, which has those and all the rest.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

set(flags -std=c++20 -O2 -Wall -Wextra -Werror -I${PROJECT_SOURCE_DIR}
  -nostdinc++ -fno-rtti -fno-pic -fno-strict-aliasing -fno-math-errno
  -fno-stack-protector -fno-threadsafe-statics -ffp-contract=off
  -ftls-model=local-exec -fasynchronous-unwind-tables
  -ffunction-sections -fdata-sections -D_FILE_OFFSET_BITS=64)
set(flags_i686-linux-gnu -march=pentium4 -mfpmath=sse)
set(flags_aarch64-linux-gnu -mno-outline-atomics)
set(flags_arm-linux-gnueabihf -march=armv7-a -mfpu=vfpv3-d16 -marm)

function(compile_runtime_file triple source output)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${CMAKE_CXX_COMPILER}
      --target=${triple} ${flags} ${flags_${triple}} ${ARGN}
      -MD -MF ${output}.d -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${output}
    DEPENDS ${source}
    DEPFILE ${output}.d
    COMMENT "Building the runtime's ${source} for ${triple}"
    VERBATIM)
endfunction()

set(products)
foreach(triple ${CLSC_TRIPLES})
  set(objects)
  set(modules)
  foreach(source ${sources})
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${triple}/${source})
    # A raise unwinds through these frames but runs nothing in them.
    compile_runtime_file(${triple} ${source} ${stem}.o -fno-exceptions)
    list(APPEND objects ${stem}.o)
    if(source MATCHES "^inline/")
      compile_runtime_file(${triple} ${source} ${stem}.bc -emit-llvm)
      list(APPEND modules ${stem}.bc)
    endif()
  endforeach()

  set(folder ${CLSC_LIBRARY_ROOT}/${triple})
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${folder}/libruntime.a
    COMMAND ${CMAKE_COMMAND} -E rm -f ${folder}/libruntime.a
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-ar qcsD ${folder}/libruntime.a
      ${objects}
    DEPENDS ${objects}
    VERBATIM)
  add_custom_command(OUTPUT ${folder}/runtime.bc
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-link ${modules}
      -o ${folder}/runtime.bc
    DEPENDS ${modules}
    VERBATIM)
  list(APPEND products ${folder}/libruntime.a ${folder}/runtime.bc)
endforeach()

add_custom_target(clsc-runtime ALL DEPENDS ${products})
