#!/usr/bin/env bash
# accuracy.sh [TABLE...]: the tables of docs/accuracy.md.
set -euo pipefail
source "$(dirname "$0")/lib.sh"

need_python numpy polars >&2
use_python_package
python "$TACT_ROOT/bench/accuracy/tables.py" "$@"
