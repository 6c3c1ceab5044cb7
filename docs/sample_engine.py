"""An Amazons engine for GTP, which plays at random."""

import random
import sys
from collections.abc import Iterator

Square = tuple[int, int]  # the file and the rank, from 0 at a1
Move = tuple[Square, Square, Square]  # from, to, arrow
Board = dict[Square, str]  # "w", "b", "x" for an arrow, "." if empty
FACTS = {"protocol_version": "2", "name": "Sample", "version": "1"}
COMMANDS = [*FACTS, "known_command", "list_commands", "quit"]
COMMANDS += ["boardsize", "clear_board", "play", "genmove"]


def start(size: int) -> Board:
    board = {(x, y): "." for x in range(size) for y in range(size)}
    inset, last = (size - 1) // 3, size - 1
    for x, y in (inset, 0), (last - inset, 0), (0, inset), (last, inset):
        board[x, y], board[x, last - y] = "w", "b"
    return board


def slides(board: Board, origin: Square) -> Iterator[Square]:
    for dx, dy in (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1):
        x, y = origin
        while board.get((x := x + dx, y := y + dy)) == ".":
            yield x, y


def legal_moves(board: Board, color: str) -> Iterator[Move]:
    for origin in (square for square in board if board[square] == color):
        lifted = board | {origin: "."}
        for landing in slides(lifted, origin):
            yield from ((origin, landing, arrow) for arrow in slides(lifted, landing))


def answer(board: Board, command: str, words: list[str]) -> str:
    if command in ("boardsize", "clear_board"):
        size = int(words[0]) if words else max(board)[0] + 1
        board.clear()
        board.update(start(size))
    elif command in ("play", "genmove"):
        color = words[0][0]
        moves = {
            "-".join(f"{'abcdefghij'[x]}{y + 1}" for x, y in move): move
            for move in legal_moves(board, color)
        }
        text = words[1] if command == "play" else random.choice(list(moves) or [""])
        if text not in moves:
            return "? illegal move" if command == "play" else "= resign"
        board.update(zip(moves[text], (".", color, "x")))
        return "=" if command == "play" else f"= {text}"
    elif command == "known_command":
        return "= true" if words[0] in COMMANDS else "= false"
    elif command == "list_commands":
        return "= " + "\n".join(COMMANDS)
    elif command in FACTS:
        return "= " + FACTS[command]
    return "=" if command in COMMANDS else "? unknown command"


random.seed(1)
position = start(10)
for first, *rest in filter(None, (line.lower().split() for line in sys.stdin)):
    print(answer(position, first, rest), end="\n\n", flush=True)  # note the blank line
    if first == "quit":
        break
