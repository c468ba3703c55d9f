"""`oddsbook holdem equity`."""

import re
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import typer

from ....schemas.support.errors import InputError, quoted
from ...cli.commands import OpenBook, command, option
from ...cli.typed_words import LooseCards, Takes
from ...output.answer import Answer, Field, Grid, number, show_cards
from ..game import DEFAULT_SAMPLES
from ..lookups.results import Showdown
from ..parsing.ranges import is_one_card, short_name
from .grids import in_full
from .options import Board, text_or_file

_VERSUS = re.compile(r"\b(?:versus|vs|v)\b\.?", re.IGNORECASE)
_ERRORS_IN_95_PERCENT = 1.96


@command(
    "holdem equity AhKh QsQd --board 7h4h2c",
    'holdem equity "QQ+, AKs" "22+, A2s+, [50]KQo[/50]"',
    "holdem equity AA KK 15% random",
    loose_cards=LooseCards(lambda hands: _count_players(hands) > 1, is_one_card),
    reads_lines=True,
)
def equity(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND_OR_RANGE...", help='2 to 9 players, like AhKh, "TT+, AQs+", 15% or @FILE.'
        ),
    ],
    book: OpenBook,
    board: Board = None,
    dead: Annotated[
        list[str] | None, Takes.CARDS, option("CARDS", "Cards that are out of play.")
    ] = None,
    samples: Annotated[
        int, option("N", "Deals to sample, if exact is too much work.")
    ] = DEFAULT_SAMPLES,
    seed: Annotated[int, option("N", "The seed of that sample.")] = 0,
) -> Answer:
    """How often each player wins at the showdown."""
    result = book.holdem.equity(
        *map(text_or_file, _players(hands)),
        board=board or (),
        dead=dead or (),
        samples=samples,
        seed=seed,
    )
    about = "" if result.exact else "≈ "
    caveat = [] if result.exact else ["Approximate: ± is a 95% interval. --samples narrows it."]
    shares = (f"{short_name(player.hand)} {about}{player.equity:.2%}" for player in result.players)
    return Answer(
        asdict(result),
        [_shares(result)],
        headline=" vs ".join(shares),
        context=_context(result),
        footer="\n".join([*caveat, *in_full(*(player.hand for player in result.players))]),
        csv=_counts(result),
    )


def _context(showdown: Showdown) -> str:
    where = f"On {show_cards(showdown.board)}" if showdown.board else "All in before the flop"
    dead = f" with {show_cards(showdown.dead)} dead" if showdown.dead else ""
    if showdown.exact:
        return f"{where}{dead}, exact over {_count(showdown.total)} deals"
    return f"{where}{dead}, sampled from {showdown.total:,} deals with seed {showdown.seed}"


def _count(deals: float) -> str:
    return f"{deals:,}" if isinstance(deals, int) else f"{deals:,.2f}"


def _count_players(arguments: list[str]) -> int:
    with suppress(InputError):
        return sum(not is_one_card(player) for player in _players(arguments))
    return 0


def _players(arguments: list[str]) -> list[str]:
    """Return one text for each player. Where "vs" is used, nothing else separates them."""
    whole = " ".join(arguments)
    words = arguments if len(arguments) > 1 else whole.split(" ")
    parted = " ".join(w if w.startswith("@") else _VERSUS.sub("\0", w) for w in words)
    if parted != whole:
        return parted.split("\0")
    if len(arguments) == 1:  # The whole question is in one pair of quotes.
        arguments = whole.split()
        if len(arguments) > 2 and not all(map(is_one_card, arguments)):
            raise InputError(f'Is {quoted(whole)} one range or several? Put "vs" between players.')
    players: list[str] = []
    for argument in map(str.strip, arguments):
        # Beside a loose card, Jk is a joker. By itself it is king-jack.
        is_a_card = is_one_card(argument) or argument.lower() == "jk"
        is_a_size = len(players) > 1 and re.fullmatch(r"\([\d.]+%?\)", argument)
        if players and (
            players[-1].endswith(",") or is_a_size or (is_one_card(players[-1]) and is_a_card)
        ):
            players[-1] += f" {argument}"
        else:
            players.append(argument)
    if len(players) == 1 and "," in whole:
        raise InputError('Equity needs two players, and commas join one range. Put "vs" between.')
    return players


def _shares(showdown: Showdown) -> Grid:
    spec, total = ".4%" if showdown.exact else ".2%", showdown.total
    fields = [
        Field("hand", "Hand", short_name),
        number("equity", "Equity", spec),
        Field("margin", None if showdown.exact else "±", "{:.2%}".format, "right"),
        *(number(title, title, spec) for title in ("Win", "Tie")),
        *(Field(title, title, _count, "right") for title in ("Wins", "Ties")),
    ]
    margins = (_ERRORS_IN_95_PERCENT * (player.standard_error or 0) for player in showdown.players)
    rows = [
        (p.hand, p.equity, margin, p.wins / total, p.ties / total, p.wins, p.ties)
        for p, margin in zip(showdown.players, margins, strict=True)
    ]
    return Grid(fields, rows)


def _counts(showdown: Showdown) -> Grid:
    """The JSON's own keys, a row for each player."""
    shared = {"total": showdown.total, "exact": showdown.exact}
    rows = [asdict(player) | shared for player in showdown.players]
    return Grid([Field(key) for key in rows[0]], [list(row.values()) for row in rows])
