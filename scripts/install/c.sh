#!/usr/bin/env bash
# Runs examples/c outside the checkout, by each way in which a C project can get tact.
set -euo pipefail
source "$(dirname "$0")/../lib.sh"
cd "$TACT_ROOT"

need_packages git
build_core
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r examples/c "$scratch/project"

# The installed tree is moved, to show that nothing in it names its first home.
cmake --install "$TACT_BUILD" --prefix "$scratch/first" >/dev/null
cd "$scratch"
mv first prefix

runs() { "$1" | grep 'The answer is 3/4'; }

by_cmake() {
  say "$1"
  cmake -S project -B "$1" -G Ninja "${@:2}" >/dev/null
  cmake --build "$1"
  runs "$1/vote"
  runs "$1/vote_static"
}

say "The command"
prefix/bin/tact simulate | prefix/bin/tact vote - --fit | sed -n 1,3p

by_cmake find_package -DCMAKE_PREFIX_PATH="$scratch/prefix"
by_cmake FetchContent -DTACT_URL="file://$TACT_ROOT"

say pkg-config
PKG_CONFIG_PATH=$(echo "$scratch"/prefix/lib*/pkgconfig)
export PKG_CONFIG_PATH
read -ra flags < <(pkg-config --cflags --libs tact)
cc -std=c99 project/vote.c "${flags[@]}" -o shared
LD_LIBRARY_PATH=$(pkg-config --variable=libdir tact) runs ./shared
read -ra flags < <(pkg-config --static --cflags --libs tact)
cc -std=c99 -static project/vote.c "${flags[@]}" -o static
runs ./static
