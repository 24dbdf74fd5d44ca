# shellcheck shell=bash
# The ABI is whatever tact.h declares, so it is read from a library of empty functions that is made
# from the header. A test sees that the real library exports those functions and no others.

ABI_BASELINE=$TACT_ROOT/tests/abi/baseline.xml
need_packages gcc libc6-dev abigail-tools

# Prints the ABI of the header on standard input. No call names an enum, so a variable does.
describe_abi() (
  mkdir -p "$TACT_ROOT/.cache/abi" && cd "$TACT_ROOT/.cache/abi" || exit
  sed -E '/^typedef/!s/\);$/) {}/; s/^enum (tact_\w+) \{/enum \1 \1_values; &/' >tact.c &&
    gcc -g -w -shared -fPIC -nostdlib tact.c -o libtact.so &&
    abidw --no-architecture --no-corpus-path --no-comp-dir-path --no-show-locs \
      --type-id-style hash libtact.so
)

# Succeeds if a program built against the baseline would work with the header on standard input.
is_compatible() {
  local current=$TACT_ROOT/.cache/abi.xml
  describe_abi | awk -f "$TACT_ROOT/tests/abi/without_growth.awk" "$ABI_BASELINE" - >"$current" ||
    die "the header does not compile"
  abidiff --no-added-syms "$ABI_BASELINE" "$current"
}
