# shellcheck shell=bash
# Shared by ./dev and each bindings/*/dev. Source it; it sets TACT_ROOT and TACT_BUILD.

TACT_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TACT_BUILD=$TACT_ROOT/build
mkdir -p "$TACT_ROOT/.cache"

# What it takes to build the libraries and the command, under Debian's names.
CORE_PACKAGES=(
  g++ cmake ninja-build pkg-config libboost-dev libfast-float-dev libhwy-dev libutf8proc-dev
  libxxhash-dev nlohmann-json3-dev libcli11-dev libsimdjson-dev
)
TEST_PACKAGES=(libgtest-dev libgmock-dev)
# shellcheck disable=SC2034 # For the scripts that source this one.
PYTHON_TOOLS=(ruff==0.17.8 mypy==2.5.0 mpmath==1.3.0)

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# locked NAME COMMAND...: parts of ./dev run side by side, and take turns at what they share.
locked() {
  local lock=$TACT_ROOT/.cache/$1.lock
  shift
  (flock 9 && "$@" 9>&-) 9>"$lock"
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_get() {
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=600 -o Dpkg::Use-Pty=0 "$@" >/dev/null </dev/null
}

apt_install() {
  apt_get update && apt_get install -y --no-install-recommends "$@"
}

# need_packages PACKAGE...: installs the Debian packages that are missing. Without apt, it leaves
# that to you.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local installed package missing=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides},\n' |
    sed -n 's/^installed//p')
  for package in "$@"; do
    [[ $installed == *" $package"[,\ ]* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing with apt: ${missing[*]}"
  locked apt apt_install "${missing[@]}"
}

pip_install() {
  local venv=$1 requirement missing=()
  shift
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv" || return
  for requirement in "$@"; do
    grep -qsxF -- "$requirement" "$venv/installed.txt" || missing+=("$requirement")
  done
  ((${#missing[@]})) || return 0
  say "Installing with pip, in $venv: ${missing[*]}"
  "$venv/bin/pip" install --quiet --disable-pip-version-check "${missing[@]}" >&2 &&
    printf '%s\n' "${missing[@]}" >>"$venv/installed.txt"
}

# need_python REQUIREMENT...: installs them in .cache/venv, or in TACT_VENV, and puts that on PATH.
need_python() {
  local venv=${TACT_VENV:-$TACT_ROOT/.cache/venv}
  need_packages python3 python3-venv && locked pip pip_install "$venv" "$@" || return
  export PATH=$venv/bin:$PATH
}

# configure FOLDER OPTION...: quiet unless it fails.
configure() {
  local folder=$1
  shift
  cmake -S "$TACT_ROOT" -B "$folder" -G Ninja --log-level=WARNING "$@" >/dev/null
}

build_release() {
  [[ -f $TACT_BUILD/build.ninja ]] || configure "$TACT_BUILD" -DCMAKE_UNITY_BUILD=ON || return
  cmake --build "$TACT_BUILD" --target "${@:-all}" >&2
}

# build_core [TARGET...]: leaves libtact.so, libtact.a and the tact command in $TACT_BUILD.
# shellcheck disable=SC2120 # The targets are optional.
build_core() {
  need_packages "${CORE_PACKAGES[@]}" && locked build build_release "$@"
}

# Lets Python import tact from the checkout.
use_python_package() {
  build_core tact_shared
  export TACT_LIBRARY=$TACT_BUILD/libtact.so PYTHONPATH=$TACT_ROOT/bindings/python/src
  export POLARS_MAX_THREADS=1 OPENBLAS_NUM_THREADS=1
}

# build_tests TARGET...: the same, with the tests' targets added.
build_tests() {
  need_packages "${CORE_PACKAGES[@]}" "${TEST_PACKAGES[@]}" && build_core &&
    locked build configure "$TACT_BUILD" -DTACT_TESTS=ON && build_core "$@"
}

# configure_clang FOLDER OPTION...: a build for the checks that need Clang.
configure_clang() {
  need_packages "${CORE_PACKAGES[@]}" "${TEST_PACKAGES[@]}" clang-16 libclang-rt-16-dev &&
    CC=clang-16 CXX=clang++-16 configure "$@" -DCMAKE_UNITY_BUILD=ON -DTACT_TESTS=ON \
      -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only'
}

# build_sanitized TARGET...: under ASan and UBSan, in .cache/sanitize.
build_sanitized() {
  configure_clang "$TACT_ROOT/.cache/sanitize" -DTACT_SANITIZE=address,undefined -DTACT_FUZZERS=ON &&
    cmake --build "$TACT_ROOT/.cache/sanitize" --target "$@"
}

# Clang 16's sanitizers cannot start under the wider address randomisation of some kernels.
without_aslr() {
  if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi
}
