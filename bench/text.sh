#!/usr/bin/env bash
# Copy detection and extraction against plain Python.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

build_core tact_shared >&2
python3 "$TACT_ROOT/bench/text.py" "$TACT_BUILD/libtact.so"
