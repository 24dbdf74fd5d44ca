#!/usr/bin/env bash
# Ten million samples against one million, through Python.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

need_python numpy polars >&2
build_core tact_shared >&2
export TACT_LIBRARY=$TACT_BUILD/libtact.so PYTHONPATH=$TACT_ROOT/bindings/python/src
python "$TACT_ROOT/bench/scaling.py"
