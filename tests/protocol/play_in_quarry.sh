#!/usr/bin/env bash
# Has the engine play itself on 6x6 inside Quarry, on a screen of its own, and saves FOLDER/game.sgf.
# Usage: play_in_quarry.sh ENGINE FOLDER. Exits with 77 if a program is missing.
set -eu
export HOME=${2%/} LC_ALL=C NO_AT_BRIDGE=1 PATH=$PATH:/usr/games
for program in quarry Xvfb openbox xdotool; do
  command -v "$program" >/dev/null || exit 77
done
ln -s "$(realpath "$1")" "$HOME/engine"
cd "$HOME"

cat >.quarry <<'END'
[GTP Engine "One"]
Screen name format = "One"
Name = "One"
Command line = "./engine --movetime 50 --log white.log"
Supported games = "Amazons"

[GTP Engine "Two"]
Screen name format = "Two"
Name = "Two"
Command line = "./engine --movetime 50 --log black.log"
Supported games = "Amazons"

[New Game Parameters]
Game = "Amazons"
White is computer = true
Engine playing white = "One"
Black is computer = true
Engine playing black = "Two"

[New Amazons Game Parameters]
Board size = 6
Time control type = 1
Time limit for game = 15:00
END

started=()
trap 'kill "${started[@]}" 2>/dev/null; wait' EXIT
start() {
  "$@" >>programs.log 2>&1 &
  started=($! "${started[@]}")
}

# Repeats a command until it succeeds. No step relies on how fast the machine is.
await() {
  local deadline=$((SECONDS + 90))
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)); then
      echo "gave up waiting for: $*" >&2
      tail -n 20 ./*.log >&2
      exit 1
    fi
    sleep 0.3
  done
}

is_active() { [[ $(xdotool getactivewindow getwindowname) == *$1* ]]; }

# Presses keys while the window is in front, so that a press that came too early is made again.
press_until() {
  local window=$1 keys=$2
  shift 2
  "$@" && return
  # shellcheck disable=SC2086  # there may be several keys
  is_active "$window" && xdotool key $keys
  sleep 1
  "$@"
}

start Xvfb -displayfd 3 -nolisten tcp -screen 0 1024x768x24 3>display
await test -s display
DISPLAY=:$(<display)
export DISPLAY
start openbox
await xdotool get_desktop
start quarry

await press_until Quarry alt+n is_active 'New Game'
await press_until 'New Game' 'alt+f alt+p' grep -q genmove white.log
await press_until One ctrl+s is_active Save
xdotool key ctrl+a type "$HOME/game.sgf"
await press_until Save Return test -s game.sgf
await press_until '' ctrl+s grep -q 'RE\[' game.sgf
