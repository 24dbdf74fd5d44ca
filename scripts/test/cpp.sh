#!/usr/bin/env bash
# The tests of the C API, on the build that we ship.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"

build_core
need_packages "${TEST_PACKAGES[@]}"
locked build configure "$TACT_BUILD" -DTACT_TESTS=ON
build_core tests
ctest --test-dir "$TACT_BUILD" --output-on-failure --no-tests=error
