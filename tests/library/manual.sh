# shellcheck shell=bash
# For tests that run the examples of docs/library.md. It moves to an empty folder of their own.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# example LANGUAGE [NUMBER]: prints one of the page's blocks of code.
example() {
  awk -v fence='```'"$1" -v wanted="${2:-1}" \
    '$0 == "```" { inside = 0 } inside; $0 == fence { inside = ++count == wanted }' \
    "$root/docs/library.md"
}

fail() {
  echo "$*" >&2
  exit 1
}

# expect PATTERN COMMAND ...: the command succeeds, and all that it prints matches.
expect() {
  local output
  output=$("${@:2}")
  [[ $output =~ ^$1$ ]] || fail "${*:2} printed: $output"
}

move='[a-j][0-9]+-[a-j][0-9]+/[a-j][0-9]+'
score='[-+][0-9]+\.[0-9]+'

expect_c_example() { expect "(depth [0-9]+: $move.)+Black plays $move, $score" "$@"; }

expect_python_example() { expect "($move $score [0-9]+%.){3}The policy likes $move" "$@"; }
