#!/usr/bin/env bash
# R and Go compile only the files in a package's own folder. This writes one such file for each
# stage of the core, FOLDER/core_STAGE.EXTENSION, which includes that stage's sources.
#
# usage: core_stubs.sh [--check] FOLDER EXTENSION PREFIX
#   PREFIX   leads from FOLDER to where cpp/ and capi/ are, such as ../../ (it may be empty)
#   --check  writes nothing, and fails if the stubs are stale
set -euo pipefail
source "$(dirname "$0")/lib.sh"
export LC_ALL=C
shopt -s nullglob

check=false
if [[ ${1:-} == --check ]]; then check=true && shift; fi
(($# == 3)) || die "usage: core_stubs.sh [--check] FOLDER EXTENSION PREFIX"
folder=$1 extension=$2 prefix=$3
[[ -d $folder ]] || die "there is no folder named '$folder'"

# stub SOURCE...
stub() {
  cat <<'END'
// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

END
  printf '#include "%s"\n' "${@/#"$TACT_ROOT/"/$prefix}"
}

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
stub "$TACT_ROOT"/capi/src/*.cpp >"$fresh/core_capi.$extension"
for stage in "$TACT_ROOT"/cpp/src/*; do
  sources=("$stage"/*.cpp)
  ((${#sources[@]} == 0)) || stub "${sources[@]}" >"$fresh/core_${stage##*/}.$extension"
done

if $check; then
  diff <(cat /dev/null "$folder"/core_*."$extension") <(cat "$fresh"/*) >&2 ||
    die "the stubs are stale: run scripts/core_stubs.sh $folder $extension '$prefix'"
else
  rm -f "$folder"/core_*."$extension"
  cp "$fresh"/* "$folder"
fi
