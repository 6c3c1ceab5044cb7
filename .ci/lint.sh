# shellcheck shell=bash disable=SC2034,SC2154  # it shares variables with .ci/run
# The checks that only read the code. Those of TypeScript are in tools/web/test.

lint_packages=(clang-format clang-tidy git mypy shellcheck)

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

# tidy_together NAME PATHSPEC... -- FLAG...
tidy_together() {
  :
}

# Most of clang-tidy's time goes into library headers, so it gets all the code as two files. The
# sources then count as headers, and HeaderFilterRegex must match them too.
check_tidy() {
  :
}
