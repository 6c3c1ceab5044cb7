#!/usr/bin/env bash
# At a fixed node count, a bot made from the Botzone file must play the very games that the engine
# plays. Prints the processor time of each, whose ratio is the bot's relative speed.
# Usage: same_games_test.sh BOT BUILD-FOLDER NODES
set -euo pipefail
bot=$(readlink -f "$1")
build=$(readlink -f "$2")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir data
echo "nodes = $3" >data/amazons.cfg

# play NAME COMMAND
play() {
  local TIMEFORMAT="$1: %U s"
  time "$build/amazons-match" --engine "botzone:$2" --engine "botzone:$2" --games 2 --timeout 600 \
    --out "$1" >/dev/null
  (($(grep -c '"reason":"no-moves"' "$1/results.jsonl") == 2))
  grep -o '"moves":[^]]*' "$1/results.jsonl" >"$1.moves"
}

play bot "'$bot'"
play engine "'$build/amazons' --protocol botzone --config data/amazons.cfg"
diff bot.moves engine.moves
