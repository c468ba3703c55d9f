"""The answer of `oddsbook holdem equity`."""

from dataclasses import asdict

from ...output.answer import Answer, Field, Grid, number, show_cards
from ..lookups.showdown import Showdown
from .wording import full_range_lines, short_name

_ERRORS_IN_95_PERCENT = 1.96


def showdown_answer(result: Showdown) -> Answer:
    """Return each player's equity, wins and ties."""
    about = "" if result.exact else "≈ "
    caveat = [] if result.exact else ["Approximate: ± is a 95% interval. --samples narrows it."]
    shares = (f"{short_name(player.hand)} {about}{player.equity:.2%}" for player in result.players)
    return Answer(
        asdict(result),
        [_shares(result)],
        headline=" vs ".join(shares),
        context=_context(result),
        footer="\n".join([*caveat, *full_range_lines(*(player.hand for player in result.players))]),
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
    """Return the CSV: a row for each player, with the JSON's keys."""
    shared = {"total": showdown.total, "exact": showdown.exact}
    rows = [asdict(player) | shared for player in showdown.players]
    return Grid([Field(key) for key in rows[0]], [list(row.values()) for row in rows])
