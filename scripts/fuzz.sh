#!/usr/bin/env bash
# fuzz.sh [SECONDS] [TARGET...]. Corpora grow in .cache/fuzz, and failing inputs are left there.
set -euo pipefail
source "$(dirname "$0")/lib.sh"
cd "$TACT_ROOT"

seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]})) ||
  targets=(answers responses columns model_json model_bytes state_json state_bytes sample_file)
read -ra flags <<<"${FUZZ_FLAGS:-}"
corpora=${FUZZ_CORPORA:-.cache/fuzz}

need_packages jq
build_sanitized fuzzers

# seed FOLDER FILTER: one file for each string that the filter takes from the vector file.
seed() {
  local count=0 text
  while IFS= read -r -d '' text; do
    count=$((count + 1))
    printf '%s' "$text" >"$1/seed-$count"
  done < <(jq -j "($2) + \"\\u0000\"" tests/vectors.json)
}

for target in "${targets[@]}"; do
  corpus=$corpora/$target
  program=fuzz_library
  mkdir -p "$corpus"
  case $target in
    answers) seed "$corpus" '.same[], .different[] | join("\n")' ;;
    responses) seed "$corpus" '.extract[].text, .stated[].text, (.copies[].texts | join("\f"))' ;;
    columns) jq -n --rawfile model tests/fixtures/model.json '{purpose: "vote", $model, stated: true,
      columns: ["id", "Text", "p"], chosen: {question: "id", confidence: ["p"]}}' >"$corpus/request" ;;
    model_json) cp tests/fixtures/model.json "$corpus" ;;
    state_json) jq -c '.questions |= .[:3]' tests/fixtures/online.json >"$corpus/online.json" ;;
    sample_file) program=fuzz_sample_file && cp bindings/cli/fuzz/seeds/* "$corpus" ;;
  esac
  say "Fuzzing $target for up to $seconds s"
  if ! FUZZ_TARGET=$target without_aslr ".cache/sanitize/tests/$program" "$corpus" \
    -max_total_time="$seconds" -timeout=20 -artifact_prefix="$corpus-" "${flags[@]}" \
    &>"$corpus.log"; then
    tail -n 60 "$corpus.log"
    die "fuzzing $target failed"
  fi
  tail -n 1 "$corpus.log"
done
