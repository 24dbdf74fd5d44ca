#!/usr/bin/env bash
# accuracy.sh [TABLE...]: the tables of docs/accuracy.md.
set -euo pipefail
source "$(dirname "$0")/lib.sh"

need_python numpy polars >&2
build_core tact_shared >&2
export TACT_LIBRARY=$TACT_BUILD/libtact.so PYTHONPATH=$TACT_ROOT/bindings/python/src
python "$TACT_ROOT/bench/accuracy/tables.py" "$@"
