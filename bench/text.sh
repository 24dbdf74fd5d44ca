#!/usr/bin/env bash
# Copy detection and extraction against plain Python.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

need_python numpy >&2
use_python_package
python "$TACT_ROOT/bench/text.py"
