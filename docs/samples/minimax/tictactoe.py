"""A minimax player for 3x3, as a student hands one in. It knows nothing of the protocol."""

from functools import lru_cache
from typing import List, Optional, Tuple

Cells = Tuple[Optional[str], ...]

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def minimax(board: List[List[Optional[str]]]) -> Tuple[int, int]:
    """Returns the row and column of the best move for the side to move."""
    cells = tuple(cell for row in board for cell in row)
    best = max(empty(cells), key=lambda at: -value(after(cells, at)))
    return best // 3, best % 3


@lru_cache(maxsize=None)
def value(cells: Cells) -> int:
    """Returns 1 if the side to move wins with best play, 0 for a draw, and -1 if it loses."""
    if any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES):
        return -1
    return max((-value(after(cells, at)) for at in empty(cells)), default=0)


def empty(cells: Cells) -> List[int]:
    return [at for at, cell in enumerate(cells) if cell is None]


def after(cells: Cells, at: int) -> Cells:
    mark = "X" if cells.count("X") == cells.count("O") else "O"
    return cells[:at] + (mark,) + cells[at + 1:]
