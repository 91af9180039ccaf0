# Makes a CMake project build AMDGPU code objects with Wavefold:
#
#   cmake -B build --toolchain PREFIX/share/wavefold/toolchain.cmake \
#     -DWAVEFOLD_MCPU=gfx90a
#
# OpenCL files count as the language C, and HIP files as CXX. An executable is a
# code object, NAME.hsaco.

set(WAVEFOLD_MCPU gfx1100 CACHE STRING "The GPU to compile for")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WAVEFOLD_MCPU)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR amdgcn)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

get_filename_component(WAVEFOLD_BIN "${CMAKE_CURRENT_LIST_DIR}/../../bin" ABSOLUTE)
set(CMAKE_C_COMPILER "${WAVEFOLD_BIN}/clang")
set(CMAKE_C_COMPILER_TARGET amdgcn-amd-amdhsa)
set(CMAKE_CXX_COMPILER "${WAVEFOLD_BIN}/clang++")
set(CMAKE_USER_MAKE_RULES_OVERRIDE
    "${CMAKE_CURRENT_LIST_DIR}/kernel-languages.cmake")

execute_process(
  COMMAND "${CMAKE_C_COMPILER}" --target=${CMAKE_C_COMPILER_TARGET}
          -mcpu=${WAVEFOLD_MCPU} -nogpulib -fsyntax-only -xc /dev/null
  RESULT_VARIABLE wavefold_status ERROR_VARIABLE wavefold_error)
if(NOT wavefold_status EQUAL 0)
  message(FATAL_ERROR "${CMAKE_C_COMPILER} cannot compile for WAVEFOLD_MCPU="
                      "${WAVEFOLD_MCPU} (${wavefold_status}). ${wavefold_error}")
endif()
