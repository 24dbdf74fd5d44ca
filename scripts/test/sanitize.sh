#!/usr/bin/env bash
# The tests again under ASan and UBSan, then a short, seeded run of each fuzzer.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"

build_sanitized tests fuzzers
without_aslr ctest --test-dir .cache/sanitize --output-on-failure --no-tests=error
rm -rf .cache/fuzz-short
FUZZ_CORPORA=.cache/fuzz-short FUZZ_FLAGS='-seed=1 -runs=5000' scripts/fuzz.sh 4
