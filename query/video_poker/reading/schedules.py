"""Reads a family at some pays, as in `7/5 bonus`, and a machine's whole glass."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import log1p

from ....schemas.amounts import read_number
from ....schemas.errors import InputError, quoted, warn
from ....schemas.video_poker import MAX_COINS
from ....schemas.video_poker.families import FAMILIES, GameFamily, pays_by_line
from ....schemas.video_poker.lines import Kind
from ....schemas.video_poker.names import family_called, read_name
from ....schemas.video_poker.paytable import Paytable
from .pays import read_pay_list, split_pays

_FEWEST_OF_A_GLASS = 4
_CLEARLY_NEARER = 1.5
_NUMBERS = re.compile(r"\d(?:[^a-z]*\d)?")


def schedules_called(text: str, stored: Sequence[Paytable]) -> list[Paytable]:
    """All that the text may mean. A glass is looked for among the `stored` games too."""
    asked, runs = read_name(text), _NUMBERS.findall(text.lower())
    typed = [each for run in runs for each in split_pays(run)]
    pays = [pay for each in typed if (pay := read_number(str(each))) is not None]
    if len(pays) != len(typed) or len(pays) < 2:
        return []
    if not asked.family and not asked.variant:
        return _with_the_glass(pays, stored) if len(pays) >= _FEWEST_OF_A_GLASS else []
    family = family_called(asked)
    if family is None or asked.variant != read_name(family.name).variant:
        return []
    if len(pays) == len(family.usual.lines):
        known = [game for game in family.schedules if _shows(game, pays)]
        read = {} if known else read_pay_list(typed, family.usual)
        return known or [family.paying({line.name: pay for line, pay in read.items()})]
    return _numbered(family, pays)


def all_schedules() -> list[Paytable]:
    return [game for family in FAMILIES for game in family.schedules]


def note_the_glass(game: Paytable) -> None:
    """A name leaves most pays unsaid, and the player must be able to check them."""
    pays = zip(game.line_labels, game.glass().split("-"), strict=False)
    warn(f"{game.name} is taken to pay, per coin: {'; '.join(map(' '.join, pays))}.")


def _numbered(family: GameFamily, pays: list[Fraction]) -> list[Paytable]:
    numberings = (lines for lines in family.numberings if len(lines) >= len(pays))
    readings = [dict(zip(lines, pays, strict=False)) for lines in numberings]
    usual = pays_by_line(family.usual)
    fitting = [
        game
        for game in family.schedules
        if any(reading.items() <= pays_by_line(game).items() for reading in readings)
    ]
    if fitting and len(pays) < family.least:  # The pays that are left out differ a lot.
        return fitting

    def distance(reading: dict[str, Fraction]) -> float:
        return sum(abs(log1p(pay) - log1p(usual[line])) for line, pay in reading.items())

    games = {family.paying(reading): distance(reading) for reading in readings}
    nearest = [game for game in games if games[game] <= _CLEARLY_NEARER * min(games.values())]
    if games and all(pay % MAX_COINS == 0 for pay in pays) and min(games.values()) > len(pays):
        warn("A name's numbers are read as pays per coin. If they are for five, divide them by 5.")
    return [game for game in games if game in fitting] or nearest


def _with_the_glass(pays: list[Fraction], stored: Sequence[Paytable]) -> list[Paytable]:
    ids = {game.id for game in stored}
    games = [*stored, *(game for game in all_schedules() if game.id not in ids)]
    whole = [game for game in games if _shows(game, pays)]
    if found := whole or [game for game in games if _starts(game, pays)]:
        # The one-coin column hides a larger royal, which is too rare to ask about.
        by_royal = sorted(found, key=lambda game: game.lines[0].pays[-1], reverse=True)
        usual = {(g.jokers, g.deuces_wild, g.min_pair, g.lines[1:]): g for g in by_royal}
        return [game for game in found if game in usual.values()]
    alike = [family for family in FAMILIES if len(family.usual.lines) == len(pays)]
    alike.sort(key=lambda family: len(set(pays) ^ set(family.usual.pays(MAX_COINS))))
    glass = "-".join(f"{float(pay):g}" for pay in pays)
    hint = "`oddsbook vp games --schedules` lists them all."
    if alike:
        hint = f'To solve it, add its family, as in "{alike[0].name} {glass}".'
    raise InputError(f"No known schedule has the glass {quoted(glass)}. {hint}")


def _columns(game: Paytable) -> Iterable[list[Fraction]]:
    """As players copy it: per coin, or the first or last column."""
    at_five = list(game.pays(MAX_COINS)[:-1])
    return at_five, list(game.pays(1)[:-1]), [MAX_COINS * pay for pay in at_five]


def _shows(game: Paytable, pays: list[Fraction]) -> bool:
    """From either end. Machines list the lines above the full house in any order."""
    names = game.line_names
    top = names.index(Kind.FULL_HOUSE) if Kind.FULL_HOUSE in names else 0
    return any(
        sorted(typed[:top]) == sorted(column[:top]) and typed[top:] == column[top:]
        for column in _columns(game)
        for typed in (pays, pays[::-1])
    )


def _starts(game: Paytable, pays: list[Fraction]) -> bool:
    return any(column[: len(pays)] == pays for column in _columns(game))
