# shellcheck shell=bash disable=SC2034,SC2154  # it shares variables with .ci/run
# The checks that only read the code. Those of TypeScript are in tools/web/test.

packages_for+=([format]=clang-format [scripts]=shellcheck [python]=mypy
  [tidy]='clang-tidy g++-mingw-w64-x86-64-posix libsimde-dev')

check_format() {
  git ls-files -z '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
}

check_scripts() {
  git grep -lzE '^(#!/.*sh|# shellcheck shell=.*)$' -- ':!*.md' |
    xargs -0 shellcheck --external-sources
}

check_python() {
  conda_tools ruff ruff
  git ls-files -z '*.py' | xargs -0r "$downloads/ruff/bin/ruff" format --no-cache --diff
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
    grep -oE -e ' -I[^ ]+' -e ' -D(AMAZONS|BOOST)_[A-Z_]+(=[^ ])?' |
    sed -E 's/^ //; s/=[\\"]$/="text"/' | sort -u
}

# tidy NAME PATHSPEC...: most of clang-tidy's time goes into library headers, so it gets many sources
# as one file. They then count as headers, and HeaderFilterRegex must match them too.
tidy() {
  local sources flags
  mapfile -t sources < <(git ls-files -- "${@:2}" | grep '\.cpp$')
  mapfile -t flags < <(build_flags)
  include_all "${sources[@]}" >"build/tidy-$1.cpp"
  clang-tidy --quiet "build/tidy-$1.cpp" -- -std=c++20 "${flags[@]}" "${tidy_flags[@]}"
}

check_tidy() {
  local tidy_flags=()
  tidy programs . ':!tests' ':!*_windows.cpp'
  tidy tests tests
}
