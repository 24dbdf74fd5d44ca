#!/usr/bin/env bash
# One stop decision, and one vote with a probability, against a plain vote in C++.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

build_core bench_service >&2
"$TACT_BUILD/bench_service"
