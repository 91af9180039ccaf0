set(language ${PROJECT_SOURCE_DIR}/llvm/lib/Target/AMDGPU/Wavefold/Rules/Language.td)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${language})
file(READ ${language} text)
file(CONFIGURE OUTPUT Language.inc CONTENT "R\"td(@text@)td\"\n" @ONLY)

add_library(wavefold-rule-reader STATIC Catalog.cpp RuleParser.cpp RuleReader.cpp)
target_include_directories(wavefold-rule-reader
  PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(wavefold-rule-reader PUBLIC
  wavefold-amdgpu-headers LLVMAMDGPUDesc LLVMAMDGPUInfo LLVMTableGen)

add_executable(wavefold-tblgen wavefold-tblgen.cpp)
target_link_libraries(wavefold-tblgen PRIVATE wavefold-rule-reader)
target_link_options(wavefold-tblgen PRIVATE LINKER:--gc-sections LINKER:--as-needed)
