#!/usr/bin/env python3
"""A bot for `tictactoe check` and `match`, on any board. Replace choose_move with your own."""

import sys
from typing import List, Tuple

EMPTY, MINE, THEIRS = 0, 1, 2
Board = List[List[int]]


def choose_move(board: Board, win: int) -> Tuple[int, int]:
    """Returns the row and column of an empty cell, from 0. `win` marks in a row win.

    board[row][column] is EMPTY, MINE or THEIRS. Print your own notes to sys.stderr.
    This one takes the empty cell nearest the centre.
    """
    rows, columns = len(board), len(board[0])
    empty = [(r, c) for r in range(rows) for c in range(columns) if board[r][c] == EMPTY]
    return min(empty, key=lambda at: abs(2 * at[0] + 1 - rows) + abs(2 * at[1] + 1 - columns))


def main() -> None:
    """Speaks the protocol, in which a cell is x,y: the column first."""
    board: Board = []
    width, height, win = 0, 0, 5
    for line in sys.stdin:
        command, *rest = line.upper().replace(",", " ").split() or [""]
        if command in ("START", "RECTSTART"):
            width, height = int(rest[0]), int(rest[-1])
        if command in ("START", "RECTSTART", "RESTART", "BOARD"):
            board = [[EMPTY] * width for _ in range(height)]
            if command != "BOARD":
                print("OK", flush=True)
        elif command.isdigit():  # a mark between BOARD and DONE
            board[int(rest[0])][int(command)] = int(rest[1])
        elif command in ("BEGIN", "TURN", "DONE"):
            if command == "TURN":
                board[int(rest[1])][int(rest[0])] = THEIRS
            row, column = choose_move([cells[:] for cells in board], win)
            print(f"{column},{row}", flush=True)
            board[row][column] = MINE
        elif command == "INFO":
            if rest[0] == "WIN":
                win = int(rest[1])
        elif command == "END":
            return
        elif command:
            print("UNKNOWN", flush=True)


if __name__ == "__main__":
    main()
