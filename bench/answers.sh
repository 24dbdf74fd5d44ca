#!/usr/bin/env bash
# Keys of answers, against Math-Verify. With --disagreements, the pairs that the two judge differently.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

need_python math-verify==0.9.0 numpy >&2
use_python_package
build_core bench_answers_single >&2
python "$TACT_ROOT/bench/answers.py" "$@"
(($# > 0)) || "$TACT_BUILD/bench_answers_single"
