# The functions that declare this project's libraries and tools.

# Precompiles upstream headers. They are named on the command line, not in a
# file of the build tree as CMake would, so that the result holds no path of
# this checkout and ccache can share it with another.
function(clsc_precompile name)
  set(output ${PROJECT_BINARY_DIR}/pch/${name}.pch)
  list(TRANSFORM ARGN PREPEND -include OUTPUT_VARIABLE headers)
  list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE folders)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  separate_arguments(flags UNIX_COMMAND
    "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/pch)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fno-exceptions ${flags}
      ${folders} ${headers} -fpch-instantiate-templates
      -Xclang -fno-pch-timestamp -MD -MF ${output}.d
      -x c++-header /dev/null -o ${output}
    DEPFILE ${output}.d
    WORKING_DIRECTORY /
    COMMENT "Precompiling the ${name} headers")
  add_custom_target(clsc-pch-${name} DEPENDS ${output})
endfunction()

set(support_headers
  algorithm array cassert cstdint cstring deque functional map memory optional
  set string utility variant vector
  llvm/ADT/APFloat.h llvm/ADT/APInt.h llvm/ADT/APSInt.h llvm/ADT/ArrayRef.h
  llvm/ADT/BitVector.h llvm/ADT/DenseMap.h llvm/ADT/DenseSet.h
  llvm/ADT/MapVector.h llvm/ADT/STLExtras.h llvm/ADT/ScopeExit.h
  llvm/ADT/SetVector.h llvm/ADT/SmallPtrSet.h llvm/ADT/SmallString.h
  llvm/ADT/SmallVector.h llvm/ADT/StringExtras.h llvm/ADT/StringMap.h
  llvm/ADT/StringSet.h llvm/ADT/StringSwitch.h llvm/ADT/Twine.h
  llvm/ADT/TypeSwitch.h llvm/Support/Allocator.h llvm/Support/Casting.h
  llvm/Support/Error.h llvm/Support/FormatVariadic.h llvm/Support/MathExtras.h
  llvm/Support/Path.h llvm/Support/SaveAndRestore.h llvm/Support/SourceMgr.h
  llvm/Support/raw_ostream.h)
clsc_precompile(support ${support_headers})
clsc_precompile(mlir ${support_headers}
  mlir/Bytecode/BytecodeOpInterface.h mlir/Dialect/Arith/IR/Arith.h
  mlir/Dialect/ControlFlow/IR/ControlFlowOps.h mlir/Dialect/Func/IR/FuncOps.h
  mlir/Dialect/LLVMIR/LLVMDialect.h mlir/Dialect/Math/IR/Math.h
  mlir/IR/Builders.h mlir/IR/BuiltinOps.h mlir/IR/DialectImplementation.h
  mlir/IR/Dominance.h mlir/IR/IRMapping.h mlir/IR/Matchers.h
  mlir/IR/PatternMatch.h mlir/IR/SymbolTable.h
  mlir/Interfaces/MemorySlotInterfaces.h mlir/Pass/Pass.h
  mlir/Pass/PassManager.h mlir/Transforms/DialectConversion.h
  mlir/Transforms/GreedyPatternRewriteDriver.h mlir/Transforms/InliningUtils.h
  mlir/Transforms/Passes.h mlir/Transforms/RegionUtils.h)

# Gives `target` the sources in this folder, or with RECURSE below it too.
function(clsc_configure_target target)
  cmake_parse_arguments(ARG "MLIR;RECURSE" "" "DEPENDS;LINK" ${ARGN})
  if(ARG_RECURSE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  else()
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  endif()
  target_sources(${target} PRIVATE ${sources})
  target_link_libraries(${target} PUBLIC ${ARG_LINK})

  set(headers support)
  if(ARG_MLIR)
    set(headers mlir)
  endif()
  set(pch ${PROJECT_BINARY_DIR}/pch/${headers}.pch)
  target_compile_options(${target} PRIVATE "SHELL:-include-pch ${pch}")
  set_source_files_properties(${sources} PROPERTIES OBJECT_DEPENDS ${pch})
  add_dependencies(${target} clsc-pch-${headers} ${ARG_DEPENDS})
endfunction()

# clsc_add_library(name [MLIR] [RECURSE] [DEPENDS target...] [LINK library...])
#
# MLIR selects the precompiled header that holds MLIR. DEPENDS names TableGen
# targets, and LINK this project's libraries; only tools link upstream's.
function(clsc_add_library name)
  add_library(${name} STATIC)
  set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
  clsc_configure_target(${name} ${ARGN})
endfunction()

# clsc_add_tool(name [MLIR] [DEPENDS target...] [LINK library...])
function(clsc_add_tool name)
  add_executable(${name})
  clsc_configure_target(${name} ${ARGN})
endfunction()

# Lets plugins use all of the dialect and the passes from `tool`.
function(clsc_host_plugins tool)
  set_target_properties(${tool} PROPERTIES ENABLE_EXPORTS ON
    LINK_LIBRARY_OVERRIDE
      "WHOLE_ARCHIVE,ClsDialect,ClsAnalysis,ClsTransforms,ClsLowering")
endfunction()
