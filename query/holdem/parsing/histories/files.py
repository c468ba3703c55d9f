"""Finds the files of hand histories, and reads them one hand at a time."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from .....schemas.support.errors import InputError, listed, quoted
from ....parsing.text_files import read_lines
from .ledger import ReadHand, UnreadableHandError
from .phh import SECTION_LINE, read_phh_hand
from .stars import FIRST_LINE, length_of_hand, read_stars_hand

MOST_FILES = 200_000
MOST_BYTES = 4 * 10**9
MOST_LINES = 1000
"""The most lines of one hand."""
_LONGEST_LINE = 10_000
_LONGEST_HEADING = 6
"""Up to so many lines between hands are a heading. More may be hands in another format."""
_NO_HAND = "no hand of PokerStars, GGPoker or PHH, in English"
_PHH_SUFFIXES = (".phh", ".phhs")
_SUFFIXES = (".txt", *_PHH_SUFFIXES)


class Unread(NamedTuple):
    """A hand or a file that cannot be used."""

    hand_id: str
    reason: str


def history_files(paths: Sequence[Path]) -> list[Path]:
    """Return the files that are named, and those in the folders that are named, each once."""
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.is_file() and not path.is_dir():
            raise InputError(f"There is no file or folder {path}.")
        inside = (
            it for it in path.rglob("[!.]*") if it.suffix.lower() in _SUFFIXES and it.is_file()
        )
        for file in inside if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file)
            if len(files) > MOST_FILES:
                raise InputError(f"A review reads at most {MOST_FILES:,} files.")
    if not files:
        raise InputError(f"Name a hand history, or a folder with {listed(_SUFFIXES)} files.")
    if sum(file.stat().st_size for file in files) > MOST_BYTES:
        raise InputError(
            f"A review reads at most {MOST_BYTES / 1e9:g} GB. Review a part at a time."
        )
    return sorted(files.values())


def hands_in(path: Path) -> Iterator[ReadHand | Unread]:
    """Yield each hand of a file, or why it cannot be used."""
    lines, is_empty = filter(None, read_lines(path, _LONGEST_LINE)), True
    hands = (
        _phh_hands(lines, path)
        if path.suffix.lower() in _PHH_SUFFIXES
        else _text_hands(lines, path)
    )
    try:
        for hand in hands:
            is_empty = False
            yield hand
    except InputError as error:
        yield Unread(path.name, str(error))
    else:
        if is_empty:
            yield Unread(path.name, f"The file has {_NO_HAND}.")


def _phh_hands(lines: Iterable[str], path: Path) -> Iterator[ReadHand | Unread]:
    for name, block in _blocks(lines, SECTION_LINE):
        fields = block[1:] if name else block
        if any(not line.startswith("#") for line in fields):
            yield _read(read_phh_hand, f"{path.stem} {name}".strip(), fields)


def _text_hands(lines: Iterable[str], path: Path) -> Iterator[ReadHand | Unread]:
    for name, block in _blocks(lines, FIRST_LINE):
        length = length_of_hand(block) if name else 0
        if name:
            yield _read(read_stars_hand, name, block[:length])
        if len(block) - length > _LONGEST_HEADING:
            reason = f"The lines from {quoted(block[length])} on are {_NO_HAND}."
            yield Unread(path.name, reason)


def _blocks(lines: Iterable[str], start: re.Pattern[str]) -> Iterator[tuple[str, list[str]]]:
    """Yield the lines of each hand with its name, after those before the first, which have none."""
    name, block = "", list[str]()
    for line in lines:
        if found := start.match(line):
            yield name, block
            name, block = found[1], []
        if len(block) <= MOST_LINES:
            block.append(line)
    yield name, block


def _read(
    reader: Callable[[str, Sequence[str]], ReadHand], hand_id: str, lines: list[str]
) -> ReadHand | Unread:
    if len(lines) >= MOST_LINES:
        return Unread(hand_id, f"It has more than the limit of {MOST_LINES:,} lines.")
    try:
        return reader(hand_id, lines)
    except UnreadableHandError as error:
        return Unread(hand_id, str(error))
