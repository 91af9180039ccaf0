# Puts the stock drivers beside the fork's libLLVM, where their RUNPATH finds it.
# They must be copies: through a symbolic link they would load stock's library.

set(bin ${PROJECT_BINARY_DIR}/bin)
set(staged)
foreach(tool llc opt clang lld)
  file(REAL_PATH ${LLVM_TOOLS_BINARY_DIR}/${tool} stock)
  add_custom_command(
    OUTPUT ${bin}/${tool}
    COMMAND ${CMAKE_COMMAND} -E copy ${stock} ${bin}/${tool}
    DEPENDS ${stock}
    VERBATIM)
  list(APPEND staged ${bin}/${tool})
endforeach()
add_custom_target(wavefold-stage ALL DEPENDS ${staged})
add_dependencies(wavefold-stage wavefold-llvm)

file(MAKE_DIRECTORY ${bin} ${PROJECT_BINARY_DIR}/lib)
file(CREATE_LINK clang ${bin}/clang++ SYMBOLIC)
file(CREATE_LINK lld ${bin}/ld.lld SYMBOLIC)
file(CREATE_LINK ${LLVM_LIBRARY_DIR}/clang ${PROJECT_BINARY_DIR}/lib/clang
     SYMBOLIC)

if(WAVEFOLD_DEVICE_LIBS)
  set(stamp ${PROJECT_BINARY_DIR}/amdgcn/staged)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${WAVEFOLD_STEP} runtime ${PROJECT_BINARY_DIR}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    COMMENT "Getting the device libraries and HIP headers"
    VERBATIM)
  add_custom_target(wavefold-runtime ALL DEPENDS ${stamp})
endif()

# Writes bin/NAME, which runs a Python script with the given first arguments.
function(wavefold_launcher name)
  set(command)
  foreach(word ${Python3_EXECUTABLE} ${ARGN})
    string(REPLACE "'" "'\\''" word "${word}")
    string(APPEND command " '${word}'")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/launcher.in ${bin}/${name} @ONLY)
endfunction()

wavefold_launcher(wavefold-report ${PROJECT_SOURCE_DIR}/utils/wavefold-report)
