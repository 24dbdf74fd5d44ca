#!/usr/bin/env bash
# Formatting and linters, apart from clang-tidy and the bindings' own.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"

need_packages git gcc libc6-dev clang-format-16 shellcheck
need_python "${PYTHON_TOOLS[@]}"

# over PATHSPEC... -- COMMAND...: runs the command on the files that match.
over() {
  local patterns=()
  while [[ $1 != -- ]]; do patterns+=("$1") && shift; done
  say "${*:2}"
  git ls-files -z --cached --others --exclude-standard "${patterns[@]}" | xargs -0 -r "${@:2}"
}

status=0
over '*.[ch]' '*.[ch]pp' '*.cc' ':!*_wrap.*' ':!*RcppExports.cpp' -- \
  clang-format-16 --dry-run --Werror || status=1
over '*.sh' dev '*/dev' .ci/run -- shellcheck || status=1
over '*.py' ':!bindings/python' -- ruff check --quiet || status=1
over '*.py' ':!bindings/python' -- ruff format --quiet --diff || status=1
over '*.py' ':!bindings/python' ':!*test_*.py' ':!*conftest.py' -- mypy || status=1

say "tact.h is C99"
gcc -std=c99 -pedantic-errors -Wall -Wextra -Wstrict-prototypes -Werror -fsyntax-only \
  -x c capi/tact.h || status=1

say "tests/vectors.json is current"
python tests/reference/generate.py | cmp - tests/vectors.json || die "run ./dev update"
exit $status
