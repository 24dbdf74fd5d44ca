#!/usr/bin/env bash
# Cross-compiles for ARM64, runs the tests under qemu, and compares the bits of the two builds.
set -euo pipefail
source "$(dirname "$0")/lib.sh"
cd "$TACT_ROOT"

build=$TACT_ROOT/.cache/arm
libraries=$TACT_ROOT/.cache/arm-libraries
need_packages "${CORE_PACKAGES[@]}" "${TEST_PACKAGES[@]}" g++-aarch64-linux-gnu qemu-user

# The two dependencies that are not just headers are unpacked here, by an apt with a state of its
# own, so that the system need not take on a second architecture.
if [[ ! -d $libraries/usr ]]; then
  say "Downloading utf8proc and GoogleTest for ARM64"
  mkdir -p "$libraries/lists/partial"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User=
    -o Dir::State::Lists="$libraries/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$libraries")
  "${apt[@]}" update
  (cd "$libraries" && "${apt[@]}" download libutf8proc-dev "${TEST_PACKAGES[@]}")
  for package in "$libraries"/*.deb; do dpkg -x "$package" "$libraries"; done
fi

configure "$build" --toolchain "$TACT_ROOT/cmake/arm64.cmake" -DCMAKE_PREFIX_PATH="$libraries/usr" \
  -DCMAKE_UNITY_BUILD=ON -DTACT_TESTS=ON -DTACT_CLI=OFF
cmake --build "$build" --target tests digest
build_tests digest

say "Comparing the bits"
"$TACT_BUILD/tests/digest" >"$build/native.txt"
qemu-aarch64 -L /usr/aarch64-linux-gnu "$build/tests/digest" >"$build/arm.txt"
diff "$build/native.txt" "$build/arm.txt" || die "the two builds give different results"
say "All $(wc -l <"$build/arm.txt") digests agree"
ctest --test-dir "$build" --output-on-failure --no-tests=error -j "$(nproc)"
