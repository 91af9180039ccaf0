# Installs a toolchain that can be moved, and needs no other LLVM.

if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE /opt/wavefold)
endif()
install(SCRIPT cmake/CheckPrefix.cmake)
# First, so that the check knows an interrupted installation for ours.
install(FILES VERSION DESTINATION share/wavefold)

# Files, not targets: a preset may make the library in a step after the link.
set(bin ${PROJECT_BINARY_DIR}/bin)
install(PROGRAMS ${WAVEFOLD_DRIVERS} ${bin}/wavefold-sim
        ${bin}/wavefold-validate
        DESTINATION bin)
install(FILES ${bin}/clang++ ${bin}/ld.lld DESTINATION bin)
install(FILES ${WAVEFOLD_LIBLLVM} ${WAVEFOLD_LIBCLANG} DESTINATION lib)
install(DIRECTORY ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include
        DESTINATION lib/clang/${LLVM_VERSION_MAJOR})

# What clang, CMake and wavefold-report call, and what reads a code object.
foreach(tool ar cxxfilt dis mc objcopy objdump ranlib readelf)
  file(REAL_PATH ${LLVM_TOOLS_BINARY_DIR}/llvm-${tool} stock)
  install(PROGRAMS ${stock} DESTINATION bin RENAME llvm-${tool})
endforeach()

set(doc share/doc/wavefold)
if(WAVEFOLD_DEVICE_LIBS)
  foreach(folder amdgcn/bitcode include/hip share/hip ${doc}/licenses)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/${folder}/ DESTINATION ${folder})
  endforeach()
endif()

if(WAVEFOLD_HIP_RUNTIME)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/simulated ${PROJECT_BINARY_DIR}/lib/cmake
          DESTINATION lib)
  install(FILES ${PROJECT_BINARY_DIR}/lib/libamdhip64.so DESTINATION lib)
endif()

install(PROGRAMS cmake/installed-report.sh DESTINATION bin RENAME wavefold-report)
install(DIRECTORY clang/cmake/ DESTINATION share/wavefold PATTERN packages EXCLUDE)
install(DIRECTORY clang/examples DESTINATION share/wavefold)
install(FILES utils/wavefold-report DESTINATION share/wavefold/utils)
install(DIRECTORY utils/wavefold DESTINATION share/wavefold/utils
        PATTERN __pycache__ EXCLUDE PATTERN .* EXCLUDE)

install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${doc})
install(DIRECTORY docs DESTINATION ${doc})
install(FILES /usr/share/doc/libllvm${LLVM_VERSION_MAJOR}/copyright
        DESTINATION ${doc}/licenses RENAME llvm.txt)
