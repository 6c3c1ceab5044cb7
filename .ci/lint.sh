# shellcheck shell=bash disable=SC2034,SC2154  # it shares variables with .ci/run
# The checks that only read the code. Those of TypeScript are in tools/web/test.

packages_for+=([format]=clang-format [scripts]=shellcheck [python]=mypy
  [tidy]=clang-tidy)

check_format() {
  git ls-files -z '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
}

check_scripts() {
  git grep -lzE '^(#!/.*sh|# shellcheck shell=.*)$' -- ':!*.md' |
    xargs -0 shellcheck --external-sources
}

check_python() {
  conda_tools ruff ruff
  git ls-files -z '*.py' | xargs -0r "$downloads/ruff/bin/ruff" format --no-cache --line-length 100 --diff
  git ls-files -z '*.py' | xargs -0r "$downloads/ruff/bin/ruff" check --no-cache --select E4,E7,E9,F
  git ls-files -z '*.py' ':!tests' | xargs -0r /usr/bin/mypy --strict --cache-dir build/mypy
}

# Writes one file that includes the given sources, each with its entry point renamed.
include_all() {
  local source count=0 entry
  for source in "$@"; do
    count=$((count + 1))
    for entry in main LLVMFuzzerTestOneInput; do
      printf '#undef %s\n#define %s entry_%s\n' "$entry" "$entry" "$count"
    done
    echo "#include \"$root/$source\""
  done
}

# The build's own definitions and include folders, one a line.
build_flags() {
  grep -E '^ *"command":' build/compile_commands.json | grep -v -i simde | xargs -d '\n' printf '%b\n' |
    grep -oE -e ' -(I|isystem )[^ ]+' -e ' -D(AMAZONS|BOOST)_[A-Z_]+(=[^ ])?' |
    sed -E 's/ //g; s/=[\\"]$/="text"/' | sort -u
}

# tidy NAME PATHSPEC...: most of clang-tidy's time goes into library headers, so it gets many sources
# as one file. They then count as headers, and HeaderFilterRegex must match them too.
tidy() {
  local sources flags
  mapfile -t sources < <(git ls-files -- "${@:2}" | grep '\.cpp$')
  mapfile -t flags < <(build_flags)
  include_all "${sources[@]}" >"build/tidy-$1.cpp"
  clang-tidy --quiet --checks="${tidy_checks:-}" "build/tidy-$1.cpp" -- -std=c++20 "${flags[@]}"
}

# One file can hold only one kernel, and the stand-ins would hide the standard library from the rest.
check_tidy() {
  local status=0 stand_ins=tests/systems/stand_ins_test.cpp
  tidy programs . ':!tests' ':!*_windows.cpp' ':!eval/simd/isa/'{avx512,portable,sse4}'*' ||
    status=1
  tidy tests tests ":!$stand_ins" || status=1
  # They bear the standard library's names.
  tidy_checks=-readability-identifier-naming tidy stand-ins "$stand_ins" && return $status
}
