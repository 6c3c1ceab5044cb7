#!/usr/bin/env bash
# Compiles the contest file alone in an empty folder, and asks it for a move in each dialect.
# Usage: contest_file_test.sh COMPILER BUILD-FOLDER
set -eux
settings=$(dirname "$0")/../../tools/contest/settings
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$2/amazons-contest.cpp" "$folder/bot.cpp"
"$1" -std=c++20 -pthread "$folder/bot.cpp" -o "$folder/bot"

reply=$(printf '1\n-1 -1 -1 -1 -1 -1\n' | "$folder/bot")
[[ $reply =~ ^([0-7][[:space:]]){6}'>>>BOTZONE_REQUEST_KEEP_RUNNING<<<'$ ]]

# Greedy opens d1-d3/b1, which shows that the settings beside the program were read.
for venue in "$settings"/*.cfg; do
  { cat "$venue" && echo 'player = greedy'; } >"$folder/amazons.cfg"
  reply=$(printf 'name?\nnew black\nquit\n' | "$folder/bot")
  [[ $reply == $'name Amazons\nmove DJDHBJ' ]]
done
