find_library(Z3_LIBRARY z3 REQUIRED)

add_executable(wavefold-prove
  Counterexample.cpp
  Export.cpp
  Lane.cpp
  Prover.cpp
  Samples.cpp
  Solver.cpp
  Term.cpp
  Wave.cpp
  wavefold-prove.cpp
)
target_compile_options(wavefold-prove PRIVATE -Wall)
# The simulator's arithmetic checks counterexamples.
target_link_libraries(wavefold-prove PRIVATE
  wavefold-rule-reader wavefold-rule-table wavefold-sim-core ${Z3_LIBRARY})
target_link_options(wavefold-prove PRIVATE LINKER:--gc-sections LINKER:--as-needed)
