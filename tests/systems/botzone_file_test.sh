#!/usr/bin/env bash
# Compiles the Botzone file as C++17 with the build's own compiler. CI does it with the site's.
# Usage: botzone_file_test.sh COMPILER BUILD-FOLDER
set -eux
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$2/amazons-botzone.cpp" "$folder/bot.cpp"
(($(wc -c <"$folder/bot.cpp") < 4000000))
"$1" -D_BOTZONE_ONLINE -std=c++17 -pthread "$folder/bot.cpp" -o "$folder/bot"
bash "$(dirname "$0")/same_games_test.sh" "$folder/bot" "$2" 100
