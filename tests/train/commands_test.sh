#!/usr/bin/env bash
# What only real processes can show: kills, locks, shards, limits, flags and exit statuses.
# Usage: commands_test.sh TRAINER
set -u
trainer=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit
failures=0

# check NAME PATTERN COMMAND ...: the pattern is for "STATUS|STDOUT AND STDERR"
check() {
  local output
  output=$("${@:3}" 2>&1)
  output="$?|$output"
  # shellcheck disable=SC2053  # the pattern is meant to match as one
  [[ $output == $2 ]] || { echo "FAILED: $1: $output"; failures=$((failures + 1)); }
}

small=(--size 5 --nodes 30 --net classic)
loop=("$trainer" loop "${small[@]}" --games 24 --pairs 6 --epochs 2 --rate 0.004)

# Runs the loop until it prints a line that matches, then the command if one is given, and kills it.
kill_at() {
  local line pid
  mkfifo lines
  "${loop[@]}" --threads 1 --out killed >lines &
  pid=$!
  {
    # shellcheck disable=SC2053
    while read -r line && [[ $line != $1 ]]; do :; done
    "${@:2}"
    kill -9 "$pid"
    wait "$pid"
    check "kill at $1" '0|137' echo $?
  } <lines 2>/dev/null
  rm lines
}

kill_at '*: fitting'
kill_at 'round *, *' # between two rounds
rounds=$(($(wc -l <killed/rounds.tsv) - 1))
rounds=$((rounds > 2 ? rounds : 2)) # more only if this script was slow to kill
for out in killed whole; do
  check "loop in $out" '0|*' "${loop[@]}" --threads 1 --rounds "$rounds" --out "$out"
done
check 'same results' '0|' diff <(cut -f 1,3- killed/rounds.tsv) <(cut -f 1,3- whole/rounds.tsv)
check 'same network' '0|' cmp {killed,whole}/rounds/0002.net
check 'games accumulate' $'0|games\n24\n48*' cut -f 3 killed/rounds.tsv
check 'plot' '0|<svg*<polyline*processor hours*</svg>' cat killed/elo.svg
kill_at 'round *' check 'lock' '1|*another loop is running*' "${loop[@]}" --rounds 0 --out killed
check 'other settings' '1|*was begun with --games 24' "$trainer" loop --out whole --games 9
check 'time budget' '0|*the time is up in round*' "$trainer" loop --out whole --hours 0 --resume

mkdir -p next/games && cp -r whole/games next/games/old
check 'warm start' "0|*fitted to $((24 * (rounds + 1))) games*" \
  "${loop[@]}" --threads 1 --rounds 1 --out next --net whole/rounds/0002.net
check 'starting network' '0|' cmp next/start.net whole/rounds/0002.net
check 'other network' '2|*begun with another network*' "${loop[@]}" --out next

"${loop[@]}" --rounds 1 --out shared --shard 2/2 --threads 1 >/dev/null &
check 'first shard' '0|*round 1, *' "${loop[@]}" --rounds 1 --out shared --shard 1/2 --threads 2
wait $!
check 'second shard' '0|0' echo $?
check 'hours of both' $'0|1of2.ms\n2of2.ms' ls shared/hours

mkdir mine && echo notes >mine/best.net
check 'loop keeps files' '1|*best.net* exists*' "${loop[@]}" --out mine
check 'selfplay keeps files' '1|*not a file of self-play games' \
  "$trainer" selfplay "${small[@]}" --out mine/best.net --resume
check 'kept' $'0|best.net\nnotes' bash -c 'ls mine; cat mine/best.net'

check 'wrong size' '2|*is not a network for 6x6*' \
  "$trainer" selfplay --size 6 --net whole/rounds/0001.net --out none
for flags in '--opening-plies 2' '--epochs 2' '--stray 101' '--shard 3/2' extra; do
  # shellcheck disable=SC2086  # most cases are two arguments
  check "selfplay $flags" '2|amazons-train: *' "$trainer" selfplay --out none $flags
done
check 'nothing written' '1|' test -e none

limited() (ulimit -f 1 && "$@")
play=("$trainer" selfplay "${small[@]}" --games 20)
check 'size limit' "1|*cannot write 'cut': File too large" limited "${play[@]}" --out cut
check 'after the limit' '0|20 of 20 games' "${play[@]}" --out cut --resume
check 'no limit' '0|20 of 20 games' "${play[@]}" --out uncut
check 'nothing lost' '0|' cmp cut uncut

printf '# a book\r\nb1-b3/c3\r\n2q2/5/Q3Q b\r\n' >book
check 'openings' '0|*' "$trainer" selfplay --openings book --size 5 --nodes 30 --games 2 --out opened
check 'export' '0|{"game":1,"ply":0,*{"game":2,"ply":0,"fen":"2q2/5/Q3Q b"*}' "$trainer" export opened
check 'label' '0|20 of 20 games' "$trainer" label uncut --nodes 60 --out labelled
check 'fit to labels' '0|*held-out*' "$trainer" fit --from labelled --size 5 --epochs 1 \
  --policy-epochs 1 --lambda 0.5 --checkpoint a.fit --out a.net
check 'calibrate' '0|*positions of 20 games*' "$trainer" calibrate labelled

((failures == 0))
