file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(wavefold-passes OBJECT ${sources})
set_target_properties(wavefold-passes PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden)
target_compile_options(wavefold-passes PRIVATE -Wall)
target_link_libraries(wavefold-passes PRIVATE wavefold-amdgpu-headers)
target_link_libraries(wavefold-llvm PRIVATE wavefold-passes)
