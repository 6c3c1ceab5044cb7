#!/usr/bin/env bash
# What only a real process can show: flags, exit statuses, signals, pipes and a memory cap.
# Usage: command_line_test.sh ENGINE [SANITIZERS]
set -u
engine=$1
sanitizers=${2:-}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
failures=0

# expect NAME PATTERN ACTUAL
expect() {
  # shellcheck disable=SC2053  # the pattern is meant to match as one
  [[ $3 == $2 ]] && return
  printf 'FAILED: %s\n  expected: %s\n  got: %s\n' "$1" "$2" "$3"
  failures=$((failures + 1))
}

# Prints "STATUS|STDOUT|STDERR" for: run INPUT [ARGUMENT ...]
run() {
  local output
  output=$(printf '%b' "$1" | "$engine" "${@:2}" 2>"$folder/errors")
  echo "$?|$output|$(<"$folder/errors")"
}

expect 'no banner' '0|= Amazons|' "$(run 'name\n')"
expect 'help' '0|*--movetime MS*|' "$(run '' --help)"
expect 'version' '0|amazons [0-9]*|' "$(run '' --version)"
for bad in --speed --mov=5 --depth --depth=x --hash=0 --threads=257 --player=strong \
  --config=/no/such --net=/no/such --log=/no/such/log --tune=x dance 'bench extra' \
  'bench --ponder' 'bench --repeat 0' 'bench --positions /no/such' '--repeat 2' --oneshot \
  '--katago-set maxVisits=1' '--protocol uci --puzzle-time 5' 'puzzle-crag 1 1 6 --depth 2' \
  '--depth x --depth 2' '--protocol botzone --ponder' \
  '--protocol gtp-katago --katago-config /no/such'; do
  # shellcheck disable=SC2086  # some cases are two arguments
  expect "bad argument $bad" '2||amazons: *' "$(run '' $bad)"
done
expect 'an idle network' '2||*--net has no effect*' "$(run '' bench --eval classic --net any)"

printf 'player = greedy\nseed = 4\n' >"$folder/my settings"
expect 'flags override the file' '0|*player greedy*seed 5*ponder true*|' \
  "$(run 'amazons-options\n' --seed 5 --ponder --config "$folder/my settings")"

expect 'the last of a repeated flag counts' '0|*seed 2*|' "$(run 'amazons-options\n' --seed 1 --seed 2)"
printf 'seed = 7\rdepth = 3\r' | iconv -t UTF-16 >"$folder/wide"
expect 'settings in UTF-16 with CR' '0|*depth 3*seed 7*|' "$(run 'amazons-options\n' --config "$folder/wide")"

run 'name\n' --log "$folder/log" >/dev/null
expect 'log' '* > name*< = Amazons' "$(<"$folder/log")"

expect 'started as KataGo' '0|= KataGo|GTP ready, beginning main protocol loop' \
  "$(run 'name\n' gtp -config engine.cfg -model weights/amazons10x10.bin.gz)"

printf 'maxVisits = 120\r\nlogDir = logs\r\n' >"$folder/engine.cfg"
expect "KataGo's settings" '0|= 120*= 2.5*' "$(run 'kata-get-param maxVisits\nkata-get-param maxTime\n' \
  gtp -model m -config "$folder/engine.cfg" -override-config maxTime=2.5,logDir=x)"
expect "KataGo's viewpoint" '0|*winrate 0.0*' \
  "$(run 'amazons-setup q2*1/3*Q b\nkata-genmove_analyze\n' --depth 1 --protocol gtp-katago \
    --katago-set reportAnalysisWinratesAs=WHITE)"

# Only the SAU platform, which passes no arguments, gets the file beside the program.
ln -s "$engine" "$folder/amazons"
echo 'player = greedy' >"$folder/amazons.cfg"
expect 'settings for SAU' '*move DJDHBJ' "$(printf 'name?\nnew black\n' | "$folder/amazons")"
expect 'settings not for GTP' '*player alphabeta*' "$(echo amazons-options | "$folder/amazons")"

expect 'solve' '0|black *' "$(run '' solve '1qq1/q2q/Q2Q/1QQ1 w' --threads 2 --hash 4)"
expect 'solve a bad FEN' '2||amazons: *' "$(run '' solve 1q1/x w)"
expect 'solve with an idle flag' '2||amazons: *' "$(run '' solve startpos --depth 2)"
expect 'solve until Ctrl-C' $'unknown\nunproved 2176 of 2176 moves\n130' \
  "$(timeout --preserve-status -s INT 2 "$engine" solve startpos 2>/dev/null; echo $?)"

expect 'a puzzle' '0|6 sixes|' "$(run '' puzzle-crag 1 1 6)"
expect 'a puzzle from standard input' '0|49|' "$(run 'enemies\n0,0\n' puzzle-rooks 8 -)"
expect 'a puzzle in UTF-16' 49 "$(echo enemies 0,0 | iconv -t UTF-16 | "$engine" puzzle-rooks 8 -)"
expect 'a bad puzzle' '2||amazons: die 2 *' "$(run '' puzzle-crag 1,7,6)"
expect 'puzzles in the help' '0|*puzzle-checkers*puzzle-crag-optimal*|' "$(run '' --help)"

manual=$(sed 's/\\-/-/g' "$(dirname "$0")/../../docs/man/amazons.6.in")
for name in $("$engine" --help | sed -n 's/^  amazons \([a-z][a-z-]*\).*/\1/p'); do
  [[ $manual == *"amazons $name"* ]] || expect 'the man page' "amazons $name" nothing
done

bench_nodes() { "$engine" bench --depth 1 "$@" | sed -n '$s/^\([0-9]*\) nodes [0-9]* nps$/\1/p'; }
expect 'bench counts' '[1-9]*' "$(bench_nodes)"
expect 'bench repeats on every kernel' "$(bench_nodes)" "$(bench_nodes --simd portable)"

expect 'bench says how it ran' \
  '0|version *compiler *processor *kernel      portable*threads *hash *median *range *time *nps|' \
  "$(run '' --depth 1 bench --simd portable --repeat 3)"
expect 'bench as JSON' "0|{*\"simd\":\"portable\"*\"nodes\":$(bench_nodes),\"nps\":*}|" \
  "$(run '' --depth 1 --json bench --simd portable)"
printf '3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 b\r\n\r\nQ*q w\r\n' >"$folder/positions"
expect 'bench on given positions' '0|*positions   2*3Q2Q3 b: * nodes *Q[*]q w: no move*|' \
  "$(run '' bench --depth 1 --positions "$folder/positions")"
expect 'bench under UCI' '0|{*"positions":2,*}|' \
  "$(run "bench depth 1 --json positions $folder/positions\nquit\n")"

expect 'half a turn is left out aloud' '0|= *= 3q2q3/10/10/q2Q2[*]2q/*|warning: *no arrow*' \
  "$(echo '(;GM[18];W[djddgd];B[dadc])' >"$folder/half.sgf"; run "loadsgf $folder/half.sgf\namazons-fen\n")"

yes name 2>/dev/null | "$engine" 2>"$folder/errors" | head -n 1 >/dev/null
expect 'closed output' '0|' "${PIPESTATUS[1]}|$(<"$folder/errors")"

coproc searching { exec "$engine" --movetime 3600000; }
pid=$!
printf 'name\ngenmove w\n' >&"${searching[1]}"
read -r <&"${searching[0]}"
kill -TERM "$pid"
wait "$pid"
expect 'SIGTERM during a search' 0 "$?"

# Sanitizers reserve far more address space than the cap allows.
if [[ -z $sanitizers ]] && ulimit -v 2000000 -s 8192 2>/dev/null; then
  expect 'hash flag beyond the cap' '2||amazons: not enough memory*' "$(run '' --hash 4096)"
  for option in 'hash 4096' 'threads 256'; do
    expect "$option beyond the cap" '0|= *[?] *= 3q2q3/10/10/q2Q2[*]2q/*= [a-j]*|' \
      "$(run "play w d1-d7/g7\namazons-set $option\namazons-fen\ngenmove b\n" --depth 1)"
  done
  expect 'a line larger than the limit' '[?] line too long*= Amazons' \
    "$({ head -c 50000000 /dev/zero; printf '\nname\n'; } | "$engine")"
  expect 'a failed allocation' '[?] out of memory*= Amazons' \
    "$({ yes x | head -n 8000000 | tr '\n' ' '; printf '\nname\n'; } | (ulimit -v 150000; "$engine"))"
fi

((failures == 0))
