#!/usr/bin/env bash
# Unpacks the Windows zip, and uses its programs under Wine as a person there would.
# Usage: windows_test.sh ZIP
set -euxo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
unzip -q "$1" -d "$folder"
cd "$folder"
mv amazons-*/bin '程序 files'
engine='程序 files/amazons.exe'
runner='程序 files/amazons-match.exe'

# Waits up to five minutes for the command to succeed.
eventually() {
  local tries
  for ((tries = 0; tries < 1500; ++tries)); do
    "$@" && return
    sleep 0.2
  done
  return 1
} 2>/dev/null

: The zip needs no DLL that Windows lacks.
for program in '程序 files'/*.exe; do
  x86_64-w64-mingw32-objdump -p "$program" | grep 'DLL Name' >libraries
  if grep -viE ' (kernel32|msvcrt|ntdll|advapi32|user32)\.dll' libraries; then exit 1; fi
done

: Each dialect answers, with bare line feeds.
ask() { printf '%b' "$1" | wine "$engine" "${@:2}"; }
[[ $(ask 'genmove white\r\n' --player greedy) == '= d1-d3/b1' ]]
[[ $(ask 'uci\nquit\n') == *$'\nuciok' ]]
[[ $(ask '1\n-1 -1 -1 -1 -1 -1\n' --protocol botzone --nodes 100) == *KEEP_RUNNING* ]]

: SAU passes no arguments, so the settings beside the program are read.
echo 'player = greedy' >>'程序 files/amazons.cfg'
[[ $(ask 'name?\nnew black\nquit\n') == $'name Amazons\nmove DJDHBJ' ]]

: A championship record is read from, and written to, a Chinese path.
mkdir '棋 谱'
printf '#[AM][合肥工业大学][北京理工大学][先手胜][2018.08.03 14:00 合肥][2018 CCGC];\r\n1 d1d7(g7) a7d4(a7)\r\n' |
  iconv -t GBK >'棋 谱/决赛.txt'
ask 'loadsgf 棋 谱\\决赛.txt\nprintsgf "棋 谱\\决赛.sgf"\n'
wine "$engine" convert '棋 谱\决赛.txt' --to sgf | grep -F '合肥工业大学'
wine "$engine" convert '棋 谱\决赛.sgf' --to moves | grep -F 'a7-d4/a7'

: The trainer plays games.
wine '程序 files/amazons-train.exe' selfplay --games 1 --nodes 50 --out '棋 谱\自战.games'
[[ -s '棋 谱/自战.games' ]]

: An engine that never reads its input dies with the runner all the same.
deaf="'程序 files\\amazons.exe' bench --depth 60 --seed $$"
is_deaf_engine_running() { pgrep -f "^[^']*amazons.exe bench --depth 60 --seed $$"; }
is_deaf_engine_gone() { ! is_deaf_engine_running; }
wine "$runner" --engine "$deaf" --engine "$deaf" --timeout 600 --out deaf &
eventually is_deaf_engine_running
kill -KILL $!
eventually is_deaf_engine_gone

: A match that is too long to end is killed, resumed, and stopped with Ctrl-C.
command="'程序 files\\amazons.exe'"
results='比赛 1/results.jsonl'
has_more_games_than() { [[ -f $results ]] && (($(wc -l <"$results") > $1)); }
wine "$runner" --engine "$command" --engine "uci:$command" --nodes 300 --size 6 --games 100000 \
  --timeout 600 --out '比赛 1' &
eventually has_more_games_than 1
kill -KILL $!
wait $! || true
kept=$(wc -l <"$results")
before=$(head -n "$kept" "$results")
wine "$runner" --resume --out '比赛 1' &
eventually has_more_games_than $((kept + 1))
kill -INT $!
wait $! || status=$?
((status == 130))
[[ $(head -n "$kept" "$results") == "$before" ]]
[[ $(grep -oP '"game":\K\d+' "$results") == "$(seq "$(grep -c '"reason":"no-moves"' "$results")")" ]]

: A match of a bot that is suspended between its turns runs to the end.
wine "$runner" --engine "botzone:$command --protocol botzone --nodes 100" \
  --engine "$command --nodes 100" --games 2 --timeout 600 --out bots
(($(grep -c '"reason":"no-moves"' bots/results.jsonl) == 2))
