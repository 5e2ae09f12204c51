cmake_minimum_required(VERSION 3.25)
project(clsc VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Whole-program compiler for Object Pascal and Modula-2")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# clsc looks for its runtime and source libraries in ../lib/clsc, so the build
# tree has the shape of an installation.
set(CLSC_LIBRARY_ROOT ${PROJECT_BINARY_DIR}/lib/clsc)
set(CLSC_TRIPLES
  x86_64-linux-gnu i686-linux-gnu aarch64-linux-gnu arm-linux-gnueabihf)

include(tools/cmake/Toolchain.cmake)
include(tools/cmake/Targets.cmake)

add_subdirectory(dialect)
add_subdirectory(frontend)
add_subdirectory(passes)
add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(test)

include(tools/cmake/Package.cmake)
