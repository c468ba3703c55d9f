"""Reads a family at some pays, as in `7/5 bonus`, and a machine's whole glass."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import log, log1p

from ....schemas.amounts import read_number, write_number
from ....schemas.errors import InputError, quoted, warn
from ....schemas.video_poker import MAX_COINS
from ....schemas.video_poker.families import FAMILIES, GameFamily, pays_by_line
from ....schemas.video_poker.library import stock_ids
from ....schemas.video_poker.lines import Kind, Pay
from ....schemas.video_poker.names import family_called, read_name
from ....schemas.video_poker.paytable import Paytable
from .pays import read_pay_list, split_pays

_FEWEST_OF_A_GLASS = 4
_CLEARLY_NEARER = 1.5
_FURTHEST = log(2.5)
"""By ratio, from a line's usual pay to one that a name may give it."""
_NUMBERS = re.compile(r"\d(?:[^a-z]*\d)?")


def schedules_called(text: str, stored: Sequence[Paytable]) -> list[Paytable]:
    """All that the text may mean. A glass is looked for among the `stored` games too."""
    asked, runs = read_name(text), _NUMBERS.findall(text.lower())
    if len(runs) != 1 or re.search("[$€£¢%]", text):  # A denomination or a return is no pay.
        return []
    typed = split_pays(runs[0])
    pays = [pay for each in typed if (pay := read_number(str(each))) is not None]
    if len(pays) != len(typed) or len(pays) < 2:
        return []
    if not asked.family and not asked.variant:
        return _with_the_glass(pays, stored) if len(pays) >= _FEWEST_OF_A_GLASS else []
    family = family_called(asked)
    if family is None or asked.variant != read_name(family.name).variant:
        return []
    if len(pays) == len(family.usual.lines):
        return [_paying_the_glass(family, typed)]
    begun = [game for game in family.schedules if _starts(game, pays)]
    return _with_usual_royals(begun) or _numbered(family, pays)


def all_schedules() -> list[Paytable]:
    return [game for family in FAMILIES for game in family.schedules]


def with_schedules(stored: Sequence[Paytable]) -> list[Paytable]:
    ids = {game.id for game in stored}
    return [*stored, *(game for game in all_schedules() if game.id not in ids)]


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
    if fitting and len(pays) < family.fewest_numbers:  # The pays that are left out differ a lot.
        return fitting

    def distances(reading: dict[str, Fraction]) -> list[float]:
        return [abs(log1p(pay) - log1p(usual[line])) for line, pay in reading.items()]

    plausible = [reading for reading in readings if max(distances(reading)) <= _FURTHEST]
    if readings and not plausible:
        raise InputError(
            f"{'/'.join(map(write_number, pays))} is far from what {family.name} pays per coin. If "
            f'you mean it, give the whole glass, like "{family.name} {family.usual.glass()}".'
        )
    games = {family.paying(reading): sum(distances(reading)) for reading in plausible}
    nearest = [game for game in games if games[game] <= _CLEARLY_NEARER * min(games.values())]
    return [game for game in games if game in fitting] or nearest


def _paying_the_glass(family: GameFamily, typed: Sequence[Pay]) -> Paytable:
    read = read_pay_list(typed, family.usual)
    game = family.paying({line.name: pay for line, pay in read.items()}, by_glass=True)
    if game.id not in stock_ids():  # A royal of 250 is from the one-coin column.
        pays = {line.name: pay for line, pay in read.items() if pay != line.pays[0]}
        game = family.paying(pays, by_glass=True)
    return next((each for each in family.schedules if each.glass() == game.glass()), game)


def _with_usual_royals(games: list[Paytable]) -> list[Paytable]:
    """The one-coin column hides a larger royal, which is too rare to ask about."""
    by_royal = sorted(games, key=lambda game: game.lines[0].pays[-1], reverse=True)
    usual = {(g.jokers, g.deuces_wild, g.min_pair, g.lines[1:]): g for g in by_royal}
    return [game for game in games if game in usual.values()]


def _with_the_glass(pays: list[Fraction], stored: Sequence[Paytable]) -> list[Paytable]:
    games = with_schedules(stored)
    whole = [game for game in games if _shows(game, pays)]
    if found := whole or [game for game in games if _starts(game, pays)]:
        return _with_usual_royals(found)
    alike = [family for family in FAMILIES if len(family.usual.lines) == len(pays)]
    alike.sort(key=lambda family: len(set(pays) ^ set(family.usual.pays(MAX_COINS))))
    glass = "-".join(f"{float(pay):g}" for pay in pays)
    hint = "`oddsbook vp games --schedules` lists them all."
    if alike:
        hint = f'To solve it, add its family, as in "{alike[0].name} {glass}".'
    raise InputError(f"No known schedule has the glass {quoted(glass)}. {hint}")


def glass_columns(game: Paytable) -> Iterable[list[Fraction]]:
    """As players copy it: per coin, or the first or last column."""
    at_five = list(game.pays(MAX_COINS)[:-1])
    return at_five, list(game.pays(1)[:-1]), [MAX_COINS * pay for pay in at_five]


def _shows(game: Paytable, pays: list[Fraction]) -> bool:
    """From either end. Machines list the lines above the full house in any order."""
    names = game.line_names
    top = names.index(Kind.FULL_HOUSE) if Kind.FULL_HOUSE in names else 0
    return any(
        sorted(typed[:top]) == sorted(column[:top]) and typed[top:] == column[top:]
        for column in glass_columns(game)
        for typed in (pays, pays[::-1])
    )


def _starts(game: Paytable, pays: list[Fraction]) -> bool:
    return any(column[: len(pays)] == pays for column in glass_columns(game))
