#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=utils/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

for option in "$@"; do
  common_option "$option" "usage: utils/lint.sh

Runs clang-format, clang-tidy, flake8, mypy and shellcheck on the project's files.

example:
  utils/lint.sh && git commit"
done

build_fork
# From version 22 on, clang-tidy passes over LLVM's headers, and is three times as fast.
clang_tidy=clang-tidy-22
apt-cache show $clang_tidy >/dev/null 2>&1 || clang_tidy=clang-tidy-$LLVM_MAJOR
install_packages "clang-format-$LLVM_MAJOR" "$clang_tidy" flake8 mypy shellcheck
cd "$ROOT"

# Prints the project's files that match a pattern, or start with a given #! line.
# usage: files SHEBANG PATTERN...
files() {
  local shebang=$1
  shift
  {
    git ls-files --cached --others --exclude-standard -- "$@"
    [[ ! $shebang ]] || git grep --untracked -nIE "^#!.*$shebang\$" |
      sed -n 's/:1:#!.*//p'
  } | sort -u
}

mapfile -t cxx < <(files '' '*.cpp' '*.h' '*.c' '*.cl' '*.hip')
mapfile -t units < <(files '' 'llvm/*.cpp')
mapfile -t python < <(files python3 '*.py')
mapfile -t typed < <(printf '%s\n' "${python[@]}" | grep '^utils/')
mapfile -t shell < <(files sh '*.sh' | grep -v '\.in$')

passed=0
failed=0
check() {
  step "$1"
  shift
  if "$@"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
}

tidy() {
  printf '%s\n' "${units[@]}" |
    xargs -d '\n' -n 1 -P "$(nproc)" "$clang_tidy" -p build --quiet 2>&1 |
    sed '/ warnings\? generated\.$/d'
}

# Scripts without a suffix all count as the module __main__, so each goes alone.
types() {
  local file status=0
  /usr/bin/mypy --cache-dir build/mypy utils/wavefold || status=1
  for file in "${typed[@]}"; do
    [[ $file == utils/wavefold/* ]] ||
      /usr/bin/mypy --cache-dir build/mypy --no-error-summary "$file" || status=1
  done
  return $status
}

check clang-format "clang-format-$LLVM_MAJOR" --dry-run --Werror "${cxx[@]}"
check flake8 /usr/bin/flake8 "${python[@]}"
check mypy types
check shellcheck shellcheck --external-sources "${shell[@]}"
check clang-tidy tidy

printf '\n%d passed, %d failed\n' "$passed" "$failed"
((failed == 0))
