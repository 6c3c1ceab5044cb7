#!/usr/bin/env python3
"""Measures amazons-match in fast games between random players, and checks that none goes wrong.

Usage: bench/matches.py build/amazons-match build/amazons [GAMES]    (on Linux; 20000 games)
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

REPORT_GAMES = 100_000
DUELS = [
    *((("gtp", "gtp"), size) for size in range(4, 11)),
    *((("uci", "ugi"), size) for size in range(4, 11)),
    (("sau", "gtp"), 10),
    (("botzone", "uci"), 8),
]


@dataclass
class Cost:
    """Of one program, without its children."""

    seconds: float  # of processor time
    megabytes: float


def run(command: list[str]) -> Cost:
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    # Once it is reaped, its time is only known together with that of the engines.
    os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
    fields = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        sys.exit(f"{shlex.join(command)} ended with status {child.returncode}")
    ticks = int(fields[11]) + int(fields[12])
    return Cost(ticks / os.sysconf("SC_CLK_TCK"), usage.ru_maxrss * 1024 / 1e6)


def result_lines(folder: Path) -> Iterator[str]:
    with open(folder / "results.jsonl") as file:
        yield from file


def checked_moves(folder: Path, games: int) -> int:
    """The moves that engines made. Each game must be there once, played to its end."""
    numbers, moves = [], 0
    for result in map(json.loads, result_lines(folder)):
        if result["reason"] != "no-moves":
            sys.exit(f"game {result['game']} ended by {result['reason']}: {result.get('detail')}")
        numbers.append(result["game"])
        moves += len(result["moves"]) - result["opening_plies"]
    if sorted(numbers) != list(range(1, games + 1)) or len(os.listdir(folder / "games")) != games:
        sys.exit(f"{folder.name} has lost or doubled a game")
    return moves


def play_duels(runner: str, engine: str, games: int, scratch: Path) -> None:
    for protocols, size in DUELS:
        folder = scratch / "-".join([*protocols, str(size)])
        command = [
            runner,
            "--size",
            str(size),
            "--games",
            str(games),
            "--out",
            str(folder),
        ]
        command += ["--concurrency", "4"]
        for seed, protocol in enumerate(protocols, 1):
            words = [
                engine,
                "--player",
                "random",
                "--seed",
                str(seed),
                "--protocol",
                protocol,
            ]
            command += ["--engine", f"{protocol}:{shlex.join(words)}"]
            command += ["--engine-tc", "600"] if protocol in ("gtp", "uci", "ugi") else []
        seconds = run(command).seconds
        moves = checked_moves(folder, games)
        cost = f"{1000 * seconds / moves:.3f} ms a move"
        print(f"{folder.name:14} {games} games {moves:7} moves {cost}")


def repeat_games(source: Path, folder: Path) -> None:
    """Makes a match of REPORT_GAMES games, whose every move has all four figures."""
    folder.mkdir()
    settings = json.loads((source / "match.json").read_text())
    (folder / "match.json").write_text(json.dumps(settings | {"games": REPORT_GAMES}))
    tails = []
    for result in map(json.loads, result_lines(source)):
        del result["game"]
        for ply in result["plies"]:
            ply.update(score=-1.25, depth=4, nodes=123456)
        tails.append(json.dumps(result, separators=(",", ":"))[1:])
    with open(folder / "results.jsonl", "w") as file:
        for index in range(REPORT_GAMES):
            file.write(f'{{"game":{index + 1},{tails[index % len(tails)]}\n')


def measure_reports(runner: str, scratch: Path) -> None:
    folder = scratch / "long"
    repeat_games(scratch / "gtp-gtp-10", folder)
    for label in "report", "report --json", "report --csv":
        cost = run([runner, *label.split(), str(folder)])
        print(f"{label:14} {REPORT_GAMES} games {cost.seconds:.1f} s {cost.megabytes:.0f} MB")
    print(f"The page has {(folder / 'report.html').stat().st_size / 1e6:.1f} MB")


def main() -> None:
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    runner, engine = sys.argv[1:3]
    games = int(sys.argv[3]) if len(sys.argv) == 4 else 20_000
    with tempfile.TemporaryDirectory() as scratch:
        play_duels(runner, engine, -(-games // len(DUELS)), Path(scratch))
        measure_reports(runner, Path(scratch))


if __name__ == "__main__":
    main()
