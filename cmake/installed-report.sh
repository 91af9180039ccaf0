#!/bin/sh
# wavefold-report, as installed. It writes no bytecode, which a package would not own.
WAVEFOLD_BIN=$(dirname "$(readlink -f "$0")")
export WAVEFOLD_BIN
for python in /usr/bin/python3 python3; do
  if "$python" -Ic 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" -BE "$WAVEFOLD_BIN/../share/wavefold/utils/wavefold-report" "$@"
  fi
done
echo "wavefold-report: error: it needs python3, 3.11 or later" >&2
exit 2
