#!/usr/bin/env bash
# Usage: fetched_test.sh COMPILER
# Builds the manual's C example with FetchContent, from a repository that holds these sources.
# shellcheck source=tests/library/manual.sh
source "$(dirname "$0")/manual.sh"

mkdir amazons
tar -C "$root" -c CMakeLists.txt docs/man engine eval protocol search tools/{compat,contest,match,train} |
  tar -C amazons -x
git -C amazons init --quiet
git -C amazons add .
git -C amazons -c user.name=test -c user.email=test@example.org commit --quiet -m Sources

example c >example.c
example cmake 2 | sed "s|GIT_REPOSITORY [^ )]*|GIT_REPOSITORY file://$work/amazons|; s|GIT_TAG [^ )]*|GIT_TAG HEAD|" \
  >CMakeLists.txt

# Unoptimised, and a file a target, to be quick.
cmake -S . -B build -DCMAKE_CXX_COMPILER="$1" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
cmake --build build --parallel 2
expect_c_example build/example

# With Boost at hand, the targets of release 1.0.0 are all there, and still no program is built.
cat >>CMakeLists.txt <<'END'
add_dependencies(amazons amazons-bundle amazons-match amazons-train contest amazons_contest
  amazons_endgame amazons_engine amazons_eval amazons_match amazons_match_stats amazons_people
  amazons_protocol amazons_puzzles amazons_records amazons_search amazons_session amazons_training)
END
cmake -S . -B build -DCMAKE_DISABLE_FIND_PACKAGE_Boost=OFF
cmake --build build --parallel 2
expect '' find build/_deps/amazons-build -type f -executable ! -name 'libamazons.so*'
