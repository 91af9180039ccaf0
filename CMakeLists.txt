cmake_minimum_required(VERSION 3.25)

file(READ llvm/upstream.json pin)
string(JSON WAVEFOLD_LLVM_VERSION GET "${pin}" version)
string(REGEX MATCH "^[0-9]+" WAVEFOLD_LLVM_MAJOR ${WAVEFOLD_LLVM_VERSION})
file(STRINGS VERSION version)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             VERSION llvm/upstream.json)

if(NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  set(CMAKE_C_COMPILER clang-${WAVEFOLD_LLVM_MAJOR})
  set(CMAKE_CXX_COMPILER clang++-${WAVEFOLD_LLVM_MAJOR})
endif()
project(Wavefold VERSION ${version} LANGUAGES C CXX)

set(WAVEFOLD_LLVM_SOURCE "" CACHE PATH
    "An existing llvm-project tree to use instead of the download; only read")
set(WAVEFOLD_LLVM_PREFIX /usr/lib/llvm-${WAVEFOLD_LLVM_MAJOR} CACHE PATH
    "Where stock LLVM, with its static libraries, is installed")
set(WAVEFOLD_WITHOUT_PATCHES "" CACHE STRING
    "Leave out the patches whose paths match this glob")
option(WAVEFOLD_DEVICE_LIBS
       "Download the device libraries and HIP headers for the fork's clang" ON)
option(WAVEFOLD_WHOLE_TARGET
       "Compile all of the AMDGPU target, so that its headers and tables may change")
option(WAVEFOLD_OWN_ASSERTS "Compile the fork's own code with assertions and -debug-only")
option(WAVEFOLD_ASSERTS "Compile the AMDGPU target with assertions and -debug-only")
option(WAVEFOLD_PROFILE "Train on the corpus, and optimise the hottest files for that")
if(WAVEFOLD_ASSERTS)
  set(WAVEFOLD_WHOLE_TARGET ON)
  set(WAVEFOLD_OWN_ASSERTS ON)
endif()
if(WAVEFOLD_PROFILE AND (WAVEFOLD_WHOLE_TARGET OR WAVEFOLD_OWN_ASSERTS))
  message(FATAL_ERROR "WAVEFOLD_PROFILE does not combine with assertions "
                      "or WAVEFOLD_WHOLE_TARGET.")
endif()

include(cmake/StockLLVM.cmake)
include(cmake/Series.cmake)
include(cmake/Compile.cmake)
include(cmake/Asserts.cmake)
include(cmake/Precompile.cmake)
include(cmake/Relink.cmake)
include(cmake/Release.cmake)
include(cmake/Stage.cmake)
include(cmake/Tools.cmake)

add_compile_options(${WAVEFOLD_ASSERT_OPTIONS})
add_subdirectory(llvm/lib/Generic)
add_subdirectory(llvm/lib/ISA)
add_subdirectory(llvm/lib/MIR)
add_subdirectory(llvm/lib/Rules)
add_subdirectory(llvm/lib/Fixes)
add_subdirectory(llvm/lib/Opt)
add_subdirectory(llvm/lib/Sim)
add_subdirectory(llvm/lib/Runtime)
add_subdirectory(llvm/lib/Prove)
add_subdirectory(llvm/lib/Validate)
add_subdirectory(llvm/utils/wavefold-tblgen)
add_subdirectory(llvm/tools/wavefold-mutate)
add_subdirectory(llvm/tools/wavefold-sim)
add_subdirectory(llvm/tools/wavefold-sim-fuzzer)
add_subdirectory(llvm/tools/wavefold-prove)
add_subdirectory(llvm/tools/wavefold-validate)
enable_testing()
add_subdirectory(test)

include(cmake/Install.cmake)
include(cmake/Package.cmake)
