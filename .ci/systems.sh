# shellcheck shell=bash disable=SC2034,SC2154  # it shares variables with .ci/run
# The checks of other processors, systems and compilers.

packages_for+=(
  [old_processor]=qemu-user
  [arm64]='g++-aarch64-linux-gnu ninja-build qemu-user'
  [libcxx]='clang-19 ninja-build'
  [windows]='g++-mingw-w64-x86-64-posix ninja-build procps unzip wine wine64'
)

bench_nodes() { "$@" --depth 4 | sed -n '$s/ nodes [0-9]* nps$//p'; }

# expect_native_nodes COMMAND...: the command is another build's bench.
expect_native_nodes() {
  build amazons
  local eval native other
  for eval in net classic; do
    native=$(bench_nodes build/amazons bench --eval "$eval")
    other=$(bench_nodes "$@" --eval "$eval")
    echo "--eval $eval: $native nodes here, and $other from $*"
    [[ -n $native && $native == "$other" ]]
  done
}

# Only the search and the kernels are optimised, as no speed is measured on these builds.
cross() {
  tools/cross "$1" -G Ninja -DAMAZONS_WERROR=ON -DAMAZONS_COLD_FLAGS=-O0 -DLIBRARY_FLAGS=-O0 "${@:2}"
}

# qemu64 has neither SSE4 nor POPCNT, and Nehalem has no AVX.
check_old_processor() {
  expect_native_nodes qemu-x86_64 -cpu qemu64 build/amazons bench
  expect_native_nodes qemu-x86_64 -cpu Nehalem build/amazons bench
}

# A Cortex-A76 has dot products, and an A53 does not.
check_arm64() {
  cross arm64
  local qemu=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
  expect_native_nodes "${qemu[@]}" -cpu cortex-a76 build-arm64/amazons bench --simd neon
  expect_native_nodes "${qemu[@]}" -cpu cortex-a53 build-arm64/amazons bench
}

check_libcxx() {
  cross libcxx -DCMAKE_CXX_FLAGS_RELEASE=-O0
  expect_native_nodes build-libcxx/amazons bench
}

# With the flags of a release, since MinGW takes minutes to link unoptimised code.
check_windows() {
  tools/cross windows -G Ninja -DAMAZONS_WERROR=ON
  export WINEPREFIX=$root/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
  trap 'wineserver --kill || true' EXIT
  wineboot --init
  expect_native_nodes wine build-windows/amazons.exe bench
  bash tests/systems/windows_test.sh build-windows/amazons-*.zip
}

# With the site's own compiler and flags.
build_botzone() {
  conda_tools gcc7 gxx_impl_linux-64=7.5
  build contest
  [[ build/botzone -nt build/amazons-botzone.cpp ]] ||
    "$downloads/gcc7/bin/x86_64-conda-linux-gnu-g++" -D_BOTZONE_ONLINE -D_GLIBCXX_USE_CXX11_ABI=0 \
      -O2 -Wall -mavx -std=c++1z build/amazons-botzone.cpp -o build/botzone -lpthread
}

check_botzone() {
  build_botzone
  build amazons
  (($(stat --format %s build/amazons-botzone.cpp) < 4000000))
  build amazons-match
  bash tests/systems/same_games_test.sh build/botzone build 5000
}

# On one core, in 256 MB, and with no margin on the second. One bot keeps running and the other
# starts anew for each move. A pause of a shared machine is no fault of theirs, so they get three tries.
check_botzone_games() {
  build_botzone
  build amazons-match
  local try games=build/botzone-games bot="botzone:prlimit --as=$((256 << 20)) taskset -c 0 build/botzone"
  for try in 1 2 3; do
    rm -rf "$games"
    build/amazons-match --engine "$bot" --name running --engine "$bot" --name restarted \
      --option keep-running=false --games 2 --movetime 1000 --margin 0 --out "$games"
    (($(grep -c '"reason":"no-moves"' "$games/results.jsonl") == 2)) && return
    echo "Try $try:" && cat "$games/results.jsonl"
  done
  return 1
}
