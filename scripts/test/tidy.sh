#!/usr/bin/env bash
# clang-tidy on all the C and C++ that CMake compiles.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"

need_packages clang-tidy-16 jq
configure_clang .cache/tidy -DTACT_FUZZERS=ON

# A test file is linted once: within all_tests, unless it has to stand alone.
jq -r '.[] | select(.command | contains("-DTACT_ALSO_IN_ALL_TESTS") | not) | .file' \
  .cache/tidy/compile_commands.json | sort -u |
  xargs -d '\n' -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
    clang-tidy-16 --quiet --config-file=.clang-tidy -p .cache/tidy --extra-arg=-fno-caret-diagnostics
