#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=utils/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

quick=
full=
for option in "$@"; do
  case $option in
    --quick) quick=1 ;;
    --full) full=1 ;;
    *) common_option "$option" "usage: utils/check.sh [--quick | --full]

Installs missing packages, builds the fork, and runs the project's tests, then the
packages, the corpus, samples in the simulator, and upstream's AMDGPU tests.

  --quick   run only the project's own tests
  --full    compile the whole corpus for gfx942 and gfx1030 too, not a sample,
            and upstream's inputs with the optimisations on

example:
  utils/check.sh --quick" ;;
  esac
done

passed=0
failed=0
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# Runs a command whose last line is "N passed, N failed" or "N proved, N failed",
# and adds that up.
# usage: suite TITLE COMMAND...
suite() {
  local title=$1 status=0 start=$SECONDS good=0 bad=0
  shift
  step "$title"
  "$@" | tee "$log" || status=$?
  if [[ $(tail -n 1 "$log") =~ ^([0-9]+)\ (passed|proved),\ ([0-9]+)\ failed ]]; then
    good=${BASH_REMATCH[1]}
    bad=${BASH_REMATCH[3]}
  fi
  if ((bad == 0 && (status != 0 || good == 0))); then
    echo "$title ended with status $status and no failure counted"
    bad=1
  fi
  passed=$((passed + good))
  failed=$((failed + bad))
  echo "($title: $((SECONDS - start)) s)"
}

# Runs lit, showing failures in full and progress every 250 tests.
lit() {
  build/bin/wavefold-lit --verbose "$@" | awk '
    /^(PASS|XFAIL|UNSUPPORTED): .* \([0-9]+ of [0-9]+\)$/ {
      passed += $1 != "UNSUPPORTED:"
      if (++seen % 250 == 0) { print seen " tests run"; fflush() }
      next
    }
    /^(FAIL|XPASS|UNRESOLVED|TIMEOUT): .* \([0-9]+ of [0-9]+\)$/ { failed++ }
    { print }
    END { print passed + 0 " passed, " failed + 0 " failed" }'
}

build_fork
install_packages chromium # for the report's page
cd "$ROOT"

suite "The project's tests" lit test
suite "The proofs of the rules" build/bin/wavefold-prove
if [[ ! $quick ]]; then
  suite "The packages" lit test/install
  suite "The tests generated from the rules" utils/test-rules
  report=(build/bin/wavefold-report --verify --reuse-baseline --no-cycles --no-occupancy-loss
    --max-instruction-ratio 0.97)
  suite "The corpus" "${report[@]}" --mcpu gfx90a,gfx1100
  [[ $full ]] || report+=(--filter 'silx|xrt|rocprim-scan-int|hashcat-m00000')
  suite "The corpus on other targets" "${report[@]}" --mcpu gfx942,gfx1030
  suite "Invariants of a corpus sample" utils/invariants --mcpu gfx1100 \
    --filter 'hashcat-m00100|silx-medfilt|xrt-undulator-f64'
  suite "Final code of a corpus sample" utils/invariants --check code --mcpu gfx1200 \
    --filter 'hashcat-m00100|silx-medfilt|xrt-undulator-f64'
  suite "piglit in the simulator" utils/piglit --sample
  suite "A corpus sample in the validator" utils/simcheck corpus --sample --mcpu gfx90a
  suite "Upstream's tests" lit test/upstream
  [[ ! $full ]] || suite "Upstream's inputs, optimised" lit -Doptimized test/upstream
fi

printf '\n%d passed, %d failed\n' "$passed" "$failed"
((failed == 0))
