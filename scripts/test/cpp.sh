#!/usr/bin/env bash
# The tests of the C API, on the build that we ship.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"

build_tests tests
ctest --test-dir "$TACT_BUILD" --output-on-failure --no-tests=error

say "The shared library exports what tact.h declares, and nothing else"
diff <(grep -oP '^(int32_t |void |const char \*)\Ktact_\w+' capi/tact.h | sort) \
  <(nm -D --defined-only --format=just-symbols "$TACT_BUILD/libtact.so" | sort)

say "It needs no library but glibc"
if objdump -p "$TACT_BUILD/libtact.so" | grep NEEDED | grep -vE 'libc\.|libm\.|ld-linux'; then
  die "libtact.so needs the libraries above"
fi

say "docs/c-api.md shows the program that is tested"
[[ $(<docs/c-api.md) == *"$(<examples/c/dlopen.c)"* ]] || die "it differs from examples/c/dlopen.c"
