# Runs before anything is installed. The toolchain's files have the names of stock's,
# so in a shared prefix they would replace or hide them: from /usr/local/lib, every
# program of the system would load the fork's libLLVM.

get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
get_filename_component(prefix "$ENV{DESTDIR}${prefix}" REALPATH)
get_filename_component(root "$ENV{DESTDIR}/" REALPATH)
file(RELATIVE_PATH relative "${root}" "${prefix}")
set(advice "Give Wavefold a folder of its own, as with --prefix /opt/wavefold.")

if(relative MATCHES "^(usr|usr/local)?/?$")
  message(FATAL_ERROR "In ${prefix}, the fork would replace the system's LLVM. "
                      "${advice}")
endif()
if(NOT EXISTS "${prefix}/share/wavefold/VERSION")
  foreach(name bin/clang bin/llc bin/opt bin/lld bin/llvm-ar lib/libLLVM.so)
    if(EXISTS "${prefix}/${name}")
      message(FATAL_ERROR "${prefix} holds another LLVM's ${name}. ${advice}")
    endif()
  endforeach()
endif()
