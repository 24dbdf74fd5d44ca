#!/usr/bin/env bash
# Every job through every interface, against polars. Its arguments are those of matrix/run.py.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

need_python numpy polars scipy >&2
build_core tact_cli bench_matrix >&2
POLARS_MAX_THREADS=1 python "$TACT_ROOT/bench/matrix/run.py" "$@"
