#!/usr/bin/env bash
# Concurrent calls under ThreadSanitizer.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"

configure_clang .cache/threads -DTACT_SANITIZE=thread -DTACT_CLI=OFF
cmake --build .cache/threads --target threads_test

without_aslr .cache/threads/tests/threads_test --gtest_brief=1
