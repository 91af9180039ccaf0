# Finds the installed LLVM, whose prebuilt objects make up most of the fork.

set(llvm_config ${WAVEFOLD_LLVM_PREFIX}/bin/llvm-config)
execute_process(COMMAND ${llvm_config} --version
                OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE
                RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "No LLVM is installed in ${WAVEFOLD_LLVM_PREFIX}. "
                      "utils/quickstart.sh installs it.")
elseif(NOT found STREQUAL WAVEFOLD_LLVM_VERSION)
  message(FATAL_ERROR "Wrong LLVM version: ${WAVEFOLD_LLVM_PREFIX} holds "
                      "${found}, Wavefold needs ${WAVEFOLD_LLVM_VERSION}.")
endif()

set(LLVM_DIR ${WAVEFOLD_LLVM_PREFIX}/lib/cmake/llvm)
set(CMAKE_DISABLE_FIND_PACKAGE_CURL ON)
find_package(LLVM REQUIRED CONFIG)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
