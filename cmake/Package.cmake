# The .tar.xz and the .deb, which hold what Install.cmake installs.

set(CPACK_GENERATOR TXZ DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageOptions.cmake)
set(CPACK_THREADS 0)

set(CPACK_PACKAGE_NAME wavefold)
set(CPACK_PACKAGE_FILE_NAME wavefold-${PROJECT_VERSION}-x86_64-linux)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "Wavefold <wavefold@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY
    "OpenCL and HIP kernel compiler and simulator for AMD GPUs")
set(CPACK_PACKAGE_DESCRIPTION
"Wavefold is a fork of LLVM ${WAVEFOLD_LLVM_VERSION}'s AMDGPU backend. This package puts its
clang, lld, llc and opt, the device libraries and a simulator in /opt/wavefold,
beside any other LLVM.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
# test/install/deb.test holds the libraries against what the programs load. HIP's
# headers include those of the C and C++ libraries.
set(depends "libc6 (>= 2.36)" libcurl4 libedit2 libffi8 libgcc-s1 "libstdc++6 (>= 12)"
    libxml2 libz3-4 libzstd1 zlib1g libc6-dev libstdc++-12-dev "python3 (>= 3.11)")
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# The baseline of wavefold-report.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS llvm-${LLVM_VERSION_MAJOR})

include(CPack)
