#!/usr/bin/env bash
# Fails if tact.h would break a program built against the baseline.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"
source scripts/abi.sh

is_compatible <capi/tact.h || die "tact.h has changed incompatibly"

# The check itself is tested, on edits whose effect is known.
edited() { sed -E "$1" capi/tact.h | is_compatible >/dev/null; }
grow='s/^\} tact_options;/int64_t added; &/'
for edit in "$grow" 's/^int32_t tact_simulate/int32_t tact_added(void);\n&/' \
  's/TACT_INTERNAL_ERROR = 8/TACT_ADDED = 99, &/'; do
  edited "$edit" || die "a compatible edit was refused: $edit"
done
for edit in '/^const char \*tact_version/d' 's/TACT_CANCELLED = 6/TACT_CANCELLED = 60/' \
  's/^  double gamma;/int64_t added; &/' 's/^  int64_t budget;/double budget;/' \
  's/^\} tact_error;/int64_t added; &/' 's/^\} tact_column;/int64_t added; &/' \
  's/(tact_scores\(.*)int64_t count/\1int32_t count/' \
  "$grow; s/^  int64_t budget;/double budget;/"; do
  ! edited "$edit" || die "an incompatible edit was accepted: $edit"
done
say "The ABI is compatible with the baseline"
