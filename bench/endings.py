#!/usr/bin/env python3
"""Measures how long before the end of a game each engine proves its winner.

Usage: bench/endings.py MATCH_FOLDER ENGINE [ENGINE ...]
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

MILLISECONDS = 50
FAILURES = 3  # one is too few, as a position is often harder than the one before it


class Engine:
    """A running GTP server."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = self.process.stdout.readline()
        self.process.stdout.readline()
        if not reply.startswith("="):
            sys.exit(f"{command}: {reply}")
        return reply[1:].strip()

    def positions(self, start: str, moves: list[str]) -> list[str]:
        self.ask(f"amazons-setup {start}")
        fens = []
        for move in moves:
            fens.append(self.ask("amazons-fen"))
            self.ask(f"play {fens[-1].split()[1]} {move}")
        return fens

    def plies_proved(self, fens: list[str]) -> int:
        """How far the earliest proved position is from the end."""
        earliest = failures = 0
        for plies, fen in enumerate(reversed(fens), 1):
            self.ask(f"amazons-setup {fen}")  # which forgets the proofs of the later positions
            if self.ask(f"amazons-solve {MILLISECONDS}") != "unknown":
                earliest = plies
            elif (failures := failures + 1) == FAILURES:
                break
        return earliest


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    games = list(map(json.loads, Path(sys.argv[1], "results.jsonl").read_text().splitlines()))
    for program in sys.argv[2:]:
        pipe = subprocess.PIPE
        with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as process:
            engine = Engine(process)
            plies = [
                engine.plies_proved(engine.positions(game["fen"], game["moves"])) for game in games
            ]
        print(f"{program}: {statistics.mean(plies):.2f} plies before the end of {len(games)} games")


if __name__ == "__main__":
    main()
