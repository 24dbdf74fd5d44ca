#!/usr/bin/env bash
# The batch vote on codes against NumPy.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

need_python numpy scipy >&2
build_core tact_shared bench_kernel >&2
python3 "$TACT_ROOT/bench/kernel.py" "$TACT_BUILD"
