#!/usr/bin/env bash
# Rewrites the files that are generated from others.
set -euo pipefail
source "$(dirname "$0")/lib.sh"
cd "$TACT_ROOT"
source scripts/abi.sh

need_python "${PYTHON_TOOLS[@]}"
python tests/reference/generate.py >.cache/vectors.json
mv .cache/vectors.json tests/vectors.json

scripts/core_stubs.sh bindings/r/src cpp ""
bindings/go/dev update

# The baseline takes in additions. To break the ABI on purpose, delete it first.
[[ ! -f $ABI_BASELINE ]] || is_compatible <capi/tact.h || die "tact.h has changed incompatibly"
describe_abi <capi/tact.h >"$ABI_BASELINE"
