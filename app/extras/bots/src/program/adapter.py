"""Makes a bot of a student's function: adapter.py FILE TOP [COURSE_ADAPTER].

TOP holds all of the student's files. Beside the protocol's answers, it writes the lines CALL,
RETURNED and CHANGED, from which a report can speak in the function's own terms.
"""

import functools
import importlib.machinery
import importlib.util
import inspect
import io
import os
import sys
import traceback
from types import ModuleType
from typing import Any, Callable, Dict, List, NoReturn, Optional, Tuple

Board = List[List[Optional[str]]]
Move = Callable[[ModuleType, Board], Any]
# A function's name, the call as text, what it returned, and whether it changed its arguments.
Call = Tuple[str, str, str, bool]

GUARD = 'put its game under if __name__ == "__main__":'
OTHER_SHAPE = "for a function of another shape, give --adapter"

# The student's code gets neither of the referee's streams. What it prints goes to stderr.
requests = os.fdopen(os.dup(0), encoding="utf-8")
referee = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
notes = os.fdopen(os.dup(2), "w", encoding="utf-8", errors="replace")
is_loaded = False


def tell(*lines: str) -> None:
    if not notes.closed:
        notes.flush()
    referee.write("".join(" ".join(line.splitlines()) + "\n" for line in lines))
    referee.flush()


def give_up(why: str) -> NoReturn:
    """Ends the process in a way that no `except` can catch."""
    tell("ERROR " + why)
    os._exit(1)


class NoInput(io.StringIO):
    def readline(self, *_: Any) -> NoReturn:
        give_up("asked for input()" if is_loaded else "your file asks for input: " + GUARD)

    read = readlines = __next__ = readline


def describe(error: BaseException) -> str:
    """Prints the student's part of the traceback, and returns the error in a few words."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if f.filename != __file__ and not f.filename.startswith("<frozen")]
    lines = traceback.format_list(own) + traceback.format_exception_only(type(error), error)
    notes.write("".join(lines))
    return f"{type(error).__name__}: {error}"[:200].rstrip(": ")


def load(path: str, name: str) -> ModuleType:
    loader = importlib.machinery.SourceFileLoader(name, path)
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def load_student(path: str, top: str) -> ModuleType:
    """Imports the file so that it finds the student's other modules, however it names them."""
    folder, name = os.path.dirname(path), os.path.splitext(os.path.basename(path))[0]
    folders = [folder]
    while len(folders[-1]) > len(top):
        folders.append(os.path.dirname(folders[-1]))
    sys.path[:0], sys.argv = folders, [path]
    for file in os.listdir(folder):
        if file.endswith(".py") and file[:-3] not in ("__main__", *sys.builtin_module_names):
            sys.modules.pop(file[:-3], None)
    with open(path, "rb") as source:
        if any(line.lstrip().startswith(b"from .") for line in source):
            package = sys.modules["student"] = ModuleType("student")
            setattr(package, "__path__", [folder])
            return load(path, "student." + name.replace(".", "_"))
    return load(path, name.replace(".", "_"))


def start(path: str, top: str, course: str = "") -> Tuple[ModuleType, Optional[Move]]:
    """Loads the student's file and the course's adapter, or says why that cannot be done."""
    usual_paths = set(sys.path)
    try:
        student = load_student(path, top)
    except SystemExit:
        give_up("your file exits when it is imported: " + GUARD)
    except BaseException as error:
        why = describe(error)
        # Python passes over a folder that it may not read, and says only that a module is missing.
        for folder in set(sys.path) - usual_paths if isinstance(error, ImportError) else ():
            try:
                os.listdir(folder)
            except OSError as refusal:
                print(refusal, file=notes)
        give_up("importing your file raised " + why)
    if course:
        try:
            return student, load(course, "course_adapter").move
        except Exception as error:
            give_up("the course's adapter raised " + describe(error))
    minimax = getattr(student, "minimax", None)
    if not callable(minimax):
        give_up("minimax is inside a class or a block, and cannot be called; " + OTHER_SHAPE)
    try:
        inspect.signature(minimax).bind([])
    except TypeError:
        shape = ", ".join(inspect.signature(minimax).parameters)
        give_up(f"minimax({shape}) cannot be called with a board alone; {OTHER_SHAPE}")
    except ValueError:
        pass  # A compiled function may have no signature.
    return student, None


def call(
    name: str, function: Callable[..., Any], args: Any, named: Dict[str, Any], calls: List[Call]
) -> Any:
    """Calls a function, and adds that to `calls`. The referee hears of it first, should it hang."""

    def as_text() -> str:
        words = [repr(arg) for arg in args] + [f"{key}={arg!r}" for key, arg in named.items()]
        return f"{name}({', '.join(words)})"

    text = as_text()
    if not calls and "<" not in text:
        tell("CALL " + text)
    returned = ""
    try:
        result = function(*args, **named)
        returned = repr(result)[:80]
        return result
    finally:
        calls.append((name, text, returned, as_text() != text))


def watch(student: ModuleType, calls: List[Call]) -> ModuleType:
    """The module as the course's adapter gets it: the same, but that its calls are noted."""

    class Watched(ModuleType):
        def __getattribute__(self, name: str) -> Any:
            found = getattr(student, name)
            if not inspect.isfunction(inspect.unwrap(found)) or inspect.isclass(found):
                return found
            return functools.wraps(found)(lambda *a, **named: call(name, found, a, named, calls))

        def __setattr__(self, name: str, value: Any) -> None:
            setattr(student, name, value)

    return Watched(student.__name__)


def cell_of(move: Any) -> Optional[Tuple[int, int]]:
    try:
        row, column = move
        if row in range(256) and column in range(256) and not isinstance(move, (set, dict)):
            return int(row), int(column)
    except (TypeError, ValueError):
        pass
    return None


def answer(student: ModuleType, move: Optional[Move], board: Board) -> Optional[Tuple[int, int]]:
    """Asks for a move, and tells the referee what came of it."""
    calls: List[Call] = []
    whole: Call = ("move", f"move(student, {board!r})", "", False)
    cell = None
    try:
        if move:
            tell("CALL " + whole[1])
            result = move(watch(student, calls), board)
        else:
            result = call("minimax", student.minimax, [board], {}, calls)
        whole = (whole[0], whole[1], repr(result)[:80], False)
        cell = cell_of(result)
        reply = f"ERROR returned {whole[2]}, which is no (row, column)"
    except BaseException as error:
        reply = "ERROR raised " + describe(error)
    # A student can paste the one call that the course's adapter made, if there is just one.
    own = [made for made in calls if made[0] == "minimax"] or calls
    _, text, returned, _ = own[0] if len(own) == 1 and "<" not in own[0][1] else whole
    changed = ["CHANGED"] if len(own) == 1 and own[0][3] else []
    reply = f"{cell[1]},{cell[0]}" if cell else reply
    tell("CALL " + text, "RETURNED " + returned, *changed, reply)
    return cell


def main() -> None:
    """Speaks the protocol, in which a stone is x, y and 1 for the side to move, or else 2."""
    global is_loaded
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin, sys.stdout, sys.stderr = NoInput(), notes, notes
    sys.path = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    student, move = start(*sys.argv[1:])
    is_loaded = True
    stones: List[Tuple[int, int, int]] = []
    width = height = 3
    for line in requests:
        command, *rest = line.replace(",", " ").split() or [""]
        if command in ("START", "RECTSTART"):
            width, height = int(rest[0]), int(rest[-1])
        if command in ("START", "RECTSTART", "RESTART", "BOARD"):
            stones = []
            if command != "BOARD":
                tell("OK")
        elif command.isdigit():
            stones.append((int(command), int(rest[0]), int(rest[1])))
        elif command in ("BEGIN", "TURN", "DONE"):
            if command == "TURN":
                stones.append((int(rest[0]), int(rest[1]), 2))
            board: Board = [[None] * width for _ in range(height)]
            for x, y, owner in stones:
                board[y][x] = ("XO" if len(stones) % 2 == 0 else "OX")[owner - 1]
            cell = answer(student, move, board)
            if cell:
                stones.append((cell[1], cell[0], 1))
        elif command == "END":
            return


if __name__ == "__main__":
    main()
