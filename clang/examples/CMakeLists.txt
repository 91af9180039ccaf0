# Builds raycast.hsaco and histogram.hsaco:
#
#   cmake -S . -B /tmp/kernels --toolchain PREFIX/share/wavefold/toolchain.cmake \
#     -DCMAKE_BUILD_TYPE=Release -DWAVEFOLD_MCPU=gfx1100
#   cmake --build /tmp/kernels

cmake_minimum_required(VERSION 3.25)
project(Kernels LANGUAGES C CXX)

if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL amdgcn)
  message(FATAL_ERROR "Configure a new build folder with "
                      "--toolchain PREFIX/share/wavefold/toolchain.cmake")
endif()

add_executable(raycast raycast.cl)
add_executable(histogram histogram.hip)
