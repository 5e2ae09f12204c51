# Finds LLVM, MLIR and LLD, and sets the flags that all host code shares.

list(APPEND CMAKE_PREFIX_PATH /usr/lib/llvm-22)
find_package(MLIR 22.1 REQUIRED CONFIG)
find_package(LLD REQUIRED CONFIG)

list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
set(LLVM_TABLEGEN_EXE llvm-tblgen)
include(TableGen)
include(AddLLVM)
include(AddMLIR)

include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
add_compile_options(-Wall -Wextra -Wno-unused-parameter
  -Wno-missing-field-initializers -Werror -fno-exceptions)
add_link_options(-fuse-ld=lld LINKER:--as-needed)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
    CCACHE_NOHASHDIR=1
    CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Debian's archives depend on the shared LLVM, on Polly and on Z3. Without those
# edges each tool can choose between static and shared linking.
foreach(library IN LISTS MLIR_EXPORTED_TARGETS LLD_EXPORTED_TARGETS
                ITEMS LLVMExtensions LLVMSupport)
  get_target_property(dependencies ${library} INTERFACE_LINK_LIBRARIES)
  if(dependencies)
    list(FILTER dependencies EXCLUDE REGEX "^(LLVM|Polly)$|libz3")
    set_property(TARGET ${library}
      PROPERTY INTERFACE_LINK_LIBRARIES ${dependencies})
  endif()
endforeach()

# All of MLIR and LLVM: quick to link, and open to plugins.
add_library(SharedUpstream INTERFACE)
target_link_libraries(SharedUpstream INTERFACE MLIR LLVM)
