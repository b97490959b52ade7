#!/usr/bin/env python3
"""Makes a bot of a minimax(board) function. Copy this file beside the one that has the function.

The function gets three rows of three cells, each "X", "O" or None, and X moves first. It returns
the row and the column of its move, from 0. It may print what it likes.
"""

import io
import sys
import traceback
from typing import Callable, Optional

Board = list[list[Optional[str]]]
Stone = tuple[int, int, int]


def load() -> Callable[[Board], tuple[int, int]]:
    """Change this import if your file or your function has another name."""
    from tictactoe import minimax

    return minimax


def board_of(stones: list[Stone]) -> Board:
    """A stone is x, y and its owner: 1 for the side to move, and 2 for its opponent."""
    marks = "XO" if len(stones) % 2 == 0 else "OX"
    board: Board = [[None] * 3 for _ in range(3)]
    for x, y, owner in stones:
        board[y][x] = marks[owner - 1]
    return board


def answer(minimax: Callable[[Board], tuple[int, int]], stones: list[Stone]) -> str:
    """Adds the function's move to the stones and returns it as x,y, or returns an error."""
    try:
        move = minimax(board_of(stones))
    except Exception as error:
        traceback.print_exc()
        return f"ERROR minimax raised {type(error).__name__}"
    try:
        row, column = move
        if row not in range(3) or column not in range(3):
            raise ValueError
    except (TypeError, ValueError):
        return f"ERROR minimax returned {move!r}, not (row, column)"
    if board_of(stones)[int(row)][int(column)]:
        return f"ERROR minimax returned {move!r}, but that (row, column) is taken"
    stones.append((int(column), int(row), 1))
    return f"{int(column)},{int(row)}"


def main() -> None:
    """Speaks the protocol on the real stdin and stdout, which the function does not get."""
    requests, sys.stdin = sys.stdin, io.StringIO()
    referee, sys.stdout = sys.stdout, sys.stderr
    try:
        minimax = load()
    except EOFError:
        sys.exit('\nyour file asks for input: put its game under if __name__ == "__main__":')
    stones: list[Stone] = []
    for line in requests:
        command, *rest = line.replace(",", " ").split() or [""]
        reply = None
        if command in ("START", "RECTSTART", "RESTART"):
            stones = []
            reply = "OK" if set(rest) <= {"3"} else "ERROR this bot plays 3x3: add --board 3"
        elif command == "BOARD":
            stones = []
        elif command.isdigit():  # a stone between BOARD and DONE
            stones.append((int(command), int(rest[0]), int(rest[1])))
        elif command in ("BEGIN", "TURN", "DONE"):
            if command == "TURN":
                stones.append((int(rest[0]), int(rest[1]), 2))
            reply = answer(minimax, stones)
        elif command == "END":
            return
        if reply:
            referee.write(reply + "\n")
            referee.flush()


if __name__ == "__main__":
    main()
