# The part of toolchain.cmake that CMake reads once it knows the compilers.

list(APPEND CMAKE_C_SOURCE_FILE_EXTENSIONS cl)
list(APPEND CMAKE_CXX_SOURCE_FILE_EXTENSIONS hip)
set(CMAKE_EXECUTABLE_SUFFIX .hsaco)
set(CMAKE_C_OUTPUT_EXTENSION .o)
set(CMAKE_CXX_OUTPUT_EXTENSION .o)

# HIP compiles with the host as its target, to an object that links as OpenCL's do.
add_compile_options(
  "$<$<COMPILE_LANGUAGE:C>:-mcpu=${WAVEFOLD_MCPU}>"
  "$<$<COMPILE_LANGUAGE:CXX>:-xhip;--offload-arch=${WAVEFOLD_MCPU}>"
  "$<$<COMPILE_LANGUAGE:CXX>:--cuda-device-only;--no-gpu-bundle-output>"
  "$<$<COMPILE_LANGUAGE:CXX>:-fhip-emit-relocatable>")
add_link_options(--target=amdgcn-amd-amdhsa -mcpu=${WAVEFOLD_MCPU})
