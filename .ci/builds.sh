# shellcheck shell=bash disable=SC2034,SC2154  # it shares variables with .ci/run
# The checks that build for this system and run the tests.

packages_for+=(
  [tests]=${test_packages[*]}
  [web]='chromium fonts-dejavu-core dpkg-dev xz-utils'
  [asan]="${test_packages[*]} clang libclang-rt-dev llvm ninja-build"
  [tsan]='clang libclang-rt-dev libsimde-dev llvm ninja-build'
)

configure() { cmake -S . -B "$@" -DCMAKE_UNITY_BUILD=ON -DAMAZONS_WERROR=ON; }

# configure_sanitized FOLDER SANITIZERS [OPTION ...]
configure_sanitized() {
  configure "$1" -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only' -DAMAZONS_BENCHMARKS=OFF \
    -DAMAZONS_COLD_FLAGS=-O0 -DAMAZONS_SANITIZE="$2" --no-warn-unused-cli "${@:3}"
}

run_tests() { ctest --output-on-failure --no-tests=error --parallel "$cores" --test-dir "$@"; }

check_tests() {
  tools/test --output-log "$root/build/tests.log"
  # Only the cases that come from outside the project may be missing.
  if grep '(Skipped)' build/tests.log | grep -v -e '-outside '; then
    echo 'These tests may not be skipped here.'
    return 1
  fi
}

check_web() { tools/web/test; }

check_asan() {
  configure_sanitized build-asan address,undefined -DAMAZONS_FUZZ=ON
  cmake --build build-asan --parallel "$cores"
  run_tests build-asan --label-exclude slow
}

check_tsan() {
  configure_sanitized build-tsan thread
  cmake --build build-tsan --parallel "$cores" --target threaded-tests
  run_tests build-tsan --label-regex threads --label-exclude slow
}
