#!/usr/bin/env bash
# Botzone suspends a bot between turns. It must not ponder, nor count the pause as thinking time.
# Usage: botzone_suspension_test.sh ENGINE
set -eux
coproc BOT { exec "$1" --protocol botzone --config <(echo "ponder = true") --movetime 200; }
bot=$BOT_PID
trap 'kill -KILL "$bot"' EXIT

expect_move() {
  local move marker
  read -r -t 60 move <&"${BOT[0]}"
  read -r -t 60 marker <&"${BOT[0]}"
  [[ $move =~ ^([0-7] ){5}[0-7]$ && $marker == *KEEP_RUNNING* ]]
}

printf '1\n-1 -1 -1 -1 -1 -1\n\n\n' >&"${BOT[1]}"
expect_move
sleep 0.1
threads=("/proc/$bot/task"/*)
((${#threads[@]} == 1))

kill -STOP "$bot"
printf '1\n5 0 3 2 6 5\n' >&"${BOT[1]}"
sleep 0.4
resumed=${EPOCHREALTIME/[.,]/}
kill -CONT "$bot"
expect_move
# Only a lower bound, which a slow machine cannot break.
((${EPOCHREALTIME/[.,]/} - resumed >= 150000))
