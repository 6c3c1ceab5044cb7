#!/usr/bin/env python3
"""Measures `amazons --protocol json` through its pipes, on one core and in processor time.

Usage: bench/queries.py build/amazons    (on Linux)
"""

import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SEARCH_ROUNDS = 5
SEARCHES_PER_ROUND = 500
STATIC_ROUNDS = 10
STATIC_PER_ROUND = 100_000


class Engine:
    """A running JSON server."""

    def __init__(self, process: "subprocess.Popen[str]", fens: list[str]) -> None:
        self.process = process
        self.fens = fens

    def ask(self, count: int, nodes: int) -> int:
        """Sends queries as fast as they are taken, and returns the nodes that they searched."""
        assert self.process.stdin and self.process.stdout
        queries, answers = self.process.stdin, self.process.stdout
        bodies = [json.dumps({"fen": fen, "nodes": nodes})[1:] for fen in self.fens]

        def send() -> None:
            numbered = zip(range(count), itertools.cycle(bodies))
            queries.writelines(f'{{"id": {number}, {body}\n' for number, body in numbered)
            queries.flush()

        sender = threading.Thread(target=send, daemon=True)
        sender.start()
        searched = sum(json.loads(answers.readline())["nodes"] for _ in range(count))
        sender.join()
        return int(searched)

    def seconds(self) -> float:
        """The user and system time of all its threads so far."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_kilobytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0])


@contextmanager
def started(program: str, fens: list[str]) -> Iterator[Engine]:
    command = [program, "--protocol", "json"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        yield Engine(process, fens)


def run_bench(program: str, *flags: str) -> tuple[str, float]:
    """What `amazons bench` prints, and the processor time that it takes."""
    before = os.times()
    output = subprocess.check_output([program, "bench", *flags], text=True)
    after = os.times()
    user = after.children_user - before.children_user
    return output, user + after.children_system - before.children_system


def compare_searches(engine: Engine, program: str, startup_seconds: float) -> None:
    ratios = []
    for _ in range(SEARCH_ROUNDS):
        output, seconds = run_bench(program)
        bench_speed = int(output.splitlines()[-1].split()[0]) / (seconds - startup_seconds)
        before = engine.seconds()
        speed = engine.ask(SEARCHES_PER_ROUND, nodes=1000) / (engine.seconds() - before)
        print(f"nodes a second: {speed:,.0f} in 1,000-node queries, {bench_speed:,.0f} in bench")
        ratios.append(speed / bench_speed)
    print(f"median: {statistics.median(ratios):.0%} of bench")


def time_static_queries(engine: Engine) -> None:
    before = engine.seconds()
    for done in range(1, STATIC_ROUNDS + 1):
        engine.ask(STATIC_PER_ROUND, nodes=0)
        print(f"peak memory after {done * STATIC_PER_ROUND:,}: {engine.peak_kilobytes():,} kB")
    speed = STATIC_ROUNDS * STATIC_PER_ROUND / (engine.seconds() - before)
    print(f"static queries a second: {speed:,.0f}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    program = sys.argv[1]
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    output, startup_seconds = run_bench(program, "--nodes", "1")
    fens = re.findall(r"^([\dQq*/]+ [wb]):", output, re.MULTILINE)
    with started(program, fens) as engine:
        engine.ask(len(fens), nodes=1000)  # so that its start-up is over
        compare_searches(engine, program, startup_seconds)
        time_static_queries(engine)


if __name__ == "__main__":
    main()
