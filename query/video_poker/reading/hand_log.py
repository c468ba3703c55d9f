"""Reads a log of played hands: a CSV file as people save it, or pairs from Python."""

import csv
import io
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ....schemas.arguments import as_plain
from ....schemas.cards import JOKER, Card, pretty, spell
from ....schemas.errors import InputError, listed, quoted
from ....schemas.video_poker import MAX_COINS
from ....schemas.video_poker.hands import HAND_SIZE
from ....schemas.video_poker.lines import BETS
from ....schemas.video_poker.paytable import Paytable
from ...reading.cards import CardText, as_text, parse_cards
from ...reading.text_files import read_text
from .hands import parse_hand

MAX_BYTES = 50_000_000
MAX_TITLE_LINES = 1000

_EXPLAINED = 3
_NAMED = 10
_DELIMITERS = ",;\t|"
_EXCEL_DELIMITER = re.compile(r'"?sep=(.)', re.IGNORECASE)
_PADDING = " \t\n\xa0\u200b\ufeff'\"\u2018’“”"
_NOTHING_HELD = {"", "-", "–", "—", "−", "none", "(none)"}
_USUAL_SPELLINGS = {
    case(form): card
    for card in range(JOKER + 1)
    for form in (spell(card), spell(card).replace("T", "10"), pretty(spell(card)))
    for case in (str, str.lower, str.upper)
}


class PlayedHands:
    """A log's rows, column by column, since there may be millions."""

    def __init__(self, paytable: Paytable, coins: int) -> None:
        self._paytable = paytable
        self._usual_coins = coins
        self.lines = array("q")
        self.cards = bytearray()
        """Five for each row, as they lie."""
        self.holds = bytearray()
        """Masks, in which bit 0 keeps the leftmost card."""
        self.coins = bytearray()

    def add(self, line: int, hand: CardText, held: CardText | None, coins: object = None) -> None:
        cards = self._dealt(as_text(hand))
        hold, bet = _hold_mask(cards, "" if held is None else as_text(held)), self._bet(coins)
        self.lines.append(line)
        self.cards.extend(cards)
        self.holds.append(hold)
        self.coins.append(bet)

    def _dealt(self, text: str) -> Sequence[Card]:
        cards = _cards(text)
        if len(cards) == HAND_SIZE and cards.count(JOKER) <= self._paytable.jokers:
            return cards
        return parse_hand(text, self._paytable)  # It says what is wrong.

    def _bet(self, coins: object) -> int:
        if coins is None or not (text := str(coins).strip(_PADDING)):
            return self._usual_coins
        with suppress(ValueError):
            if (bet := float(text.replace(",", "."))) in BETS:
                return int(bet)
        raise InputError(f"A bet is 1 to {MAX_COINS} coins, not {quoted(text)}.")


def read_log(path: Path, paytable: Paytable, coins: int) -> PlayedHands:
    """Every hand of a file, or an error that names the bad rows. `coins` is the usual bet."""
    text = read_text(path, MAX_BYTES)
    played, faults = PlayedHands(paytable, coins), _Faults(str(path), "line")
    source = io.StringIO(text)
    first_line, delimiter, columns = _find_header(source, path, faults)
    for line, cells in _rows(source, first_line, delimiter, faults):
        try:
            played.add(line, *columns.of(cells))
        except InputError as error:
            if not any(cell.strip(_PADDING) for cell in cells):
                continue
            if header := _header(cells, path, line):  # Logs that were joined each bring theirs.
                columns = header
            else:
                faults.add(line, str(error))
    faults.check()
    if not played.lines:
        raise InputError(f"{path} has a header but no hands.")
    return played


def read_pairs(pairs: Iterable[Any], paytable: Paytable, coins: int) -> PlayedHands:
    """The same for `(hand, held)` or `(hand, held, coins)`, which are numbered from 1."""
    if not isinstance(rows := _rows_of(as_plain(pairs)), Iterable):
        raise InputError(f"A log is a file's path or (hand, held) pairs, not {quoted(pairs)}.")
    played, faults = PlayedHands(paytable, coins), _Faults("The log", "row")
    for number, pair in enumerate(map(as_plain, rows), start=1):
        if isinstance(pair, Mapping) and {"hand", "held"} <= pair.keys():
            pair = pair["hand"], pair["held"], pair.get("coins")
        try:
            if isinstance(pair, str) or not isinstance(pair, Sequence) or len(pair) not in (2, 3):
                raise InputError(f"Give (hand, held) or (hand, held, coins), not {quoted(pair)}.")
            played.add(number, *pair)
        except InputError as error:
            faults.add(number, str(error))
    faults.check()
    if not played.lines:
        raise InputError("The log has no hands.")
    return played


def _rows_of(table: Any) -> Any:
    if hasattr(table, "iter_rows"):  # polars
        return table.iter_rows(named=True)
    if hasattr(table, "iterrows"):  # pandas, whose empty cells are NaN
        return table.astype(object).where(table.notna(), None).to_dict("records")
    return table.to_pylist() if hasattr(table, "to_pylist") else table  # Arrow


class _Faults:
    """Counts the bad rows, and remembers the first few."""

    def __init__(self, source: str, noun: str) -> None:
        self._source = source
        self._noun = noun
        self._first: list[tuple[int, str]] = []
        self._count = 0

    def add(self, line: int, reason: str) -> None:
        self._count += 1
        if len(self._first) < _NAMED:
            self._first.append((line, reason))

    def check(self) -> None:
        if not self._count:
            return
        rows = "a bad row" if self._count == 1 else f"{self._count:,} bad rows"
        parts = [f"{self._source} has {rows}, so nothing was graded."]
        parts += [f"{self._noun.title()} {at}: {why}" for at, why in self._first[:_EXPLAINED]]
        if others := [str(line) for line, _ in self._first[_EXPLAINED:]]:
            more = [f"{self._count - _NAMED:,} more"] if self._count > _NAMED else []
            parts.append(f"Also {self._noun}{'s' * (len(others) > 1)}")
            parts.append(f"{listed(others + more, 'and')}.")
        raise InputError(" ".join(parts))


class _LogColumns(NamedTuple):
    hand: int
    held: int
    coins: int | None
    width: int

    def of(self, cells: list[str]) -> tuple[str, str, str | None]:
        """A row's hand, hold and bet."""
        if self._spills(cells):
            raise InputError(
                "A cell runs over into the next. Put spaces between cards, or quotes around a "
                "cell that holds the separator."
            )
        try:
            bet = None if self.coins is None else cells[self.coins]
            return cells[self.hand], cells[self.held], bet
        except IndexError:
            places = {"hand": self.hand, "held": self.held, "coins": self.coins or 0}
            missing = next(name for name, at in places.items() if at >= len(cells))
            dealt = missing == "held" and _count_cards(cells[self.hand]) == HAND_SIZE
            hint = " Write - if nothing was held." if dealt else ""
            row = quoted(" ".join(cells))
            raise InputError(f"{row} ends before the column {missing}.{hint}") from None

    def _spills(self, cells: list[str]) -> bool:
        """Trailing separators are harmless, unless an unquoted hold has made them."""
        if any(cell.strip(_PADDING) for cell in cells[self.width :]):
            return True
        hold = cells[self.held : self.held + 2]
        return len(hold) == 2 and all(_count_cards(cell) == 1 for cell in reversed(hold))


def _find_header(source: io.StringIO, path: Path, faults: _Faults) -> tuple[int, str, _LogColumns]:
    """Read up to the header. Return the next line's number, the delimiter and the columns."""
    above: list[str] = []
    delimiters = _DELIMITERS
    for text in islice(source, MAX_TITLE_LINES + 1):
        if declared := _EXCEL_DELIMITER.match(text):
            delimiters = declared[1] + _DELIMITERS
        for delimiter in delimiters:
            if columns := _header(_cells(text, delimiter), path, len(above) + 1):
                for line, title in enumerate(above, start=1):
                    if _is_a_play(title, delimiter):
                        faults.add(line, "This hand is above the header. Move the header up.")
                return len(above) + 2, delimiter, columns
        above.append(text)
    first = next((text for text in above if text.strip()), None)
    found = f"It starts with {quoted(first)}." if first else "It is empty."
    raise InputError(f"{path} needs a header that names the columns hand and held. {found}")


def _header(cells: list[str], path: Path, line: int) -> _LogColumns | None:
    names = [cell.strip(_PADDING + "#").lower() for cell in cells]
    if "hand" not in names or "held" not in names:
        return None
    for name in ("hand", "held", "coins"):
        if names.count(name) > 1:
            raise InputError(f"{path}, line {line}: the column {name} is there twice. Rename one.")
    coins = names.index("coins") if "coins" in names else None
    return _LogColumns(names.index("hand"), names.index("held"), coins, len(names))


def _rows(
    source: io.StringIO, first_line: int, delimiter: str, faults: _Faults
) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line on which it starts. A quoted cell may span several."""
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    line = first_line
    try:
        for cells in reader:
            following = first_line + reader.line_num
            if following > line + 1 and _swallows_a_play(cells, delimiter):
                faults.add(line, "A quote is not closed, and takes in the hands below it.")
            else:
                yield line, cells
            line = following
    except csv.Error:
        faults.add(line, "A cell is too long to read. Is a quote not closed?")


def _swallows_a_play(cells: list[str], delimiter: str) -> bool:
    return any(_is_a_play(text, delimiter) for cell in cells for text in cell.split("\n")[1:])


def _is_a_play(text: str, delimiter: str) -> bool:
    cells = _cells(text, delimiter)
    return len(cells) > 1 and any(_count_cards(cell) == HAND_SIZE for cell in cells)


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except (csv.Error, ValueError):
        return []


def _count_cards(text: str) -> int:
    try:
        return len(_cards(text))
    except InputError:
        return 0


def _cards(text: str) -> Sequence[Card]:
    """`parse_cards`, several times as fast for usual spellings with spaces between them."""
    words = text.split()
    cards = [_USUAL_SPELLINGS[word] for word in words if word in _USUAL_SPELLINGS]
    return cards if len(set(cards)) == len(words) else parse_cards(text.strip(_PADDING))


def _hold_mask(hand: Sequence[Card], held: str) -> int:
    if held.strip(_PADDING).lower() in _NOTHING_HELD:
        return 0
    mask = 0
    unheld: list[Card | None] = list(hand)
    for card in _cards(held):
        if card not in unheld:
            dealt = quoted(" ".join(pretty(spell(each)) for each in hand))
            fault = "more often than it is" if card in hand else "but is not"
            raise InputError(f"{pretty(spell(card))} is held {fault} in {dealt}.")
        place = unheld.index(card)
        unheld[place] = None
        mask |= 1 << place
    return mask
