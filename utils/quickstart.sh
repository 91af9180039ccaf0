#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=utils/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

for option in "$@"; do
  common_option "$option" "usage: utils/quickstart.sh

Installs missing packages, builds the fork in build/, compiles an example kernel,
and prints stock LLVM's figures beside the fork's.

example:
  utils/quickstart.sh && build/bin/wavefold-report my-kernel.cl"
done

build_fork
cd "$ROOT"
example=clang/examples/raycast.cl

step "Compiling $example to build/raycast.hsaco"
build/bin/clang -target amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 "$example" \
  -o build/raycast.hsaco

step "Stock LLVM (baseline) beside the fork (candidate)"
build/bin/wavefold-report "$example"
