wavefold_launcher(wavefold-lit
  ${WAVEFOLD_LLVM_PREFIX}/build/utils/lit/lit.py
  -Dbuild=${PROJECT_BINARY_DIR}
  -Dstock=${LLVM_TOOLS_BINARY_DIR}
  -Dpristine=${WAVEFOLD_PRISTINE})
