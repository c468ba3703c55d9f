"""Lays Hold'em results out as sheets to print.

The results import this module for their `sheet` methods, so it cannot import them in turn.
Its functions take the fields that they print.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from ....schemas.holdem.model.hands import CLASS_GRID, GRID_LEGEND, GRID_RANKS, share_of
from ....schemas.holdem.model.push_fold import Spot, Stakes
from ....schemas.holdem.model.range_writing import write_range
from ...output.answer import show_cards
from ...output.sheets.model import Cell, Content, Listing, Matrix, Meaning
from ...output.sheets.sheet import Sheet, titled
from . import wording

_ByClass = Mapping[str, float]

_HOW_TO_PLAY = "Play the marked hands, and fold the rest. A percentage says how often."
_LAYOUT = Meaning("s, o", GRID_LEGEND)
_RANGE_NOTATION = Meaning(
    "Ranges",
    "77+ is every pair from sevens up, and ATs+ is ATs to AKs. KQo:0.4 calls 40% of the time.",
)
_MOST_SPOTS_ON_A_PAGE = 6
# Half a push or fold grid may be shaded, and its small type must stay clear in grey.
ALWAYS = wording.shade(0.7)
# A mixed play has its own colour, since a pale shade of ALWAYS would pass for a fold.
SOMETIMES = "#ffd75f"


def equity_sheet(
    against: str, board: Sequence[str], equities: _ByClass, notes: Sequence[str], title: str | None
) -> Sheet:
    """Return the sheet of every class's equity against a range."""
    low, high = min(equities.values()), max(equities.values())
    when = f"on {show_cards(board)}" if board else "before the flop"
    content = Content(
        title="Hold'em starting hands",
        terms=f"Heads-up, all in {when}, against {wording.to_paste(against)}",
        figure=f"Exact equities, from {low:.1%} to {high:.1%}",
        instruction="Each hand shows its share of the pot, in percent.",
        blocks=(_equity_matrix("", equities),),
        legend=(_LAYOUT, *(Meaning("Range", note) for note in notes)),
    )
    return titled(content, title)


def range_grids(
    classes: _ByClass, against: str | None, equity: float | None, equities: _ByClass | None
) -> list[Matrix]:
    """Return the grid of a range's classes, and of their equities if it has an opponent."""
    grids = [_frequency_matrix("", classes, "in")]
    if against and equities:
        title = f"Equity against {wording.short_name(against)}: {equity:.2%}"
        grids.append(_equity_matrix(title, equities))
    return grids


def range_sheet(
    name: str,
    board: Sequence[str],
    size: tuple[float, float],
    counts: Sequence[Mapping[str, float]],
    grids: Sequence[Matrix],
    title: str | None,
) -> Sheet:
    """Return the sheet of a range.

    `size` is its combinations and their share. `counts` are its made hands, pairs and draws.
    """
    total, listings = sum(counts[0].values()), []
    for heading, some in zip(("Made hands", "Pairs", "Draws"), counts, strict=True):
        if rows := tuple((kind, f"{part:.2%}") for kind, _, part in wording.kind_rows(some, total)):
            listings.append(Listing(heading, ("", "Of the range"), rows))
    content = Content(
        title="A Hold'em range",
        terms=wording.to_paste(name),
        figure=wording.combo_words(*size),
        instruction=f"The tables say what it makes on {show_cards(board) or 'all flops'}.",
        blocks=(*grids, *listings),
        legend=(_LAYOUT,),
    )
    return titled(content, title)


def push_fold_sheet(
    stakes: Stakes,
    sb_ev: float,
    pushes: tuple[float, _ByClass],
    calls: tuple[float, _ByClass],
    title: str | None,
) -> Sheet:
    """Return the heads-up sheet. `pushes` and `calls` each hold a share and its frequencies."""
    antes = wording.ante_words(stakes.ante, stakes.bb_ante)
    content = Content(
        title=f"Push or fold, {stakes.stacks[0]:g} big blinds",
        terms=f"Heads-up equilibrium in chips, blinds 0.5 and 1, {antes}",
        figure=f"The small blind's EV is {sb_ev:+z.4f} bb a hand",
        instruction=_HOW_TO_PLAY,
        blocks=(
            _frequency_matrix(f"Small blind pushes {pushes[0]:.2%}", pushes[1], "push"),
            _frequency_matrix(f"Big blind calls {calls[0]:.2%}", calls[1], "call"),
        ),
        legend=(_LAYOUT,),
    )
    return titled(content, title)


def table_sheet(
    stakes: Stakes,
    plays: Mapping[Spot, _ByClass],
    exploitability: float,
    notes: Sequence[str],
    title: str | None,
) -> Sheet:
    """Return the sheet of some spots' frequencies. Of many, the calls get a page of their own."""
    fits = len(plays) <= _MOST_SPOTS_ON_A_PAGE
    drawn = {spot: often for spot, often in plays.items() if fits or not spot.all_in}
    headings = {spot: f"{spot.title} {share_of(often):.1%}" for spot, often in drawn.items()}
    shares = (f"{spot.position} {share_of(often):.0%}" for spot, often in drawn.items())
    precision = Meaning("Precision", f"{wording.exploitable_words(stakes, exploitability)}.")
    depth = f", {stakes.stacks[0]:.4g} big blinds" if len(set(stakes.stacks)) == 1 else ""
    content = Content(
        title=f"Push or fold, {stakes.players} players{depth}",
        terms=wording.stakes_words(stakes),
        figure=next(iter(headings.values())) if fits else " · ".join(["First in:", *shares]),
        instruction=_HOW_TO_PLAY,
        blocks=tuple(_frequency_matrix(headings[it], drawn[it], it.verb) for it in drawn),
        legend=(_LAYOUT, precision, *(Meaning("Note", note) for note in notes)),
    )
    return titled(content if fits else content._replace(more=(_calls(content, plays),)), title)


def _calls(pushes: Content, plays: Mapping[Spot, _ByClass]) -> Content:
    """Return the page that lists each seat's calls of each push, to follow that of the pushes."""
    rows: dict[Spot, list[tuple[str, str]]] = defaultdict(list)
    for spot, often in plays.items():
        if len(spot.all_in) == 1:
            hands = wording.to_paste(write_range(often, decimals=1)) or "never"
            pusher = Spot(spot.players, *spot.all_in)
            rows[pusher].append((f"{spot.position}: {hands}", f"{share_of(often):.1%}"))
    return pushes._replace(
        title=pushes.title.replace("Push", "Call"),
        figure="Against one push, when nobody has called it yet",
        instruction="Call with your seat's hands, and fold the rest.",
        blocks=tuple(
            Listing(f"{it.position} is all in", (), tuple(rows[it])) for it in sorted(rows)
        ),
        legend=(_RANGE_NOTATION,),
    )


def stack_sheet(
    deepest: Stakes,
    least: float,
    by_spot: Mapping[Spot, tuple[Mapping[str, float | None], Collection[str]]],
    title: str | None,
) -> Sheet:
    """Return the sheet of each class's largest stack. A spot has those, and the hands with gaps."""
    most = deepest.stacks[0]

    def cell(largest: Mapping[str, float | None], gaps: Collection[str], hand: str) -> Cell:
        words = wording.largest_stack_words(stack := largest[hand], hand in gaps, most)
        fill = SOMETIMES if hand in gaps else wording.shade(0.7 * (stack or 0) / most)
        return Cell(hand, fill, words)

    precision = "Exact" if deepest.players == 2 else "Approximate"
    content = Content(
        title=f"Push or fold, {deepest.players} players, {least:g} to {most:g} big blinds",
        terms=f"Equal stacks, {wording.posting_words(deepest)}, for chips",
        figure="Go all in if the stacks are no larger than your hand's number",
        instruction=wording.STACK_LEGEND,
        blocks=tuple(_grid(spot.title, partial(cell, *it)) for spot, it in by_spot.items()),
        legend=(
            _LAYOUT,
            Meaning("Precision", f"{precision}. A hand counts if it is played half the time."),
        ),
    )
    return titled(content, title)


def _equity_matrix(title: str, equities: Mapping[str, float]) -> Matrix:
    low, high = min(equities.values()), max(equities.values())

    def cell(hand: str) -> Cell:
        if (equity := equities.get(hand)) is None:
            return Cell(hand)
        return Cell(hand, wording.shade((equity - low) / (high - low or 1)), f"{100 * equity:.1f}")

    return _grid(title, cell)


def _frequency_matrix(title: str, frequencies: Mapping[str, float], verb: str) -> Matrix:
    def cell(hand: str) -> Cell:
        often = frequencies.get(hand, 0)
        if often in (0, 1):
            return Cell(hand, ALWAYS, verb) if often else Cell(hand)
        return Cell(hand, SOMETIMES, wording.frequency_words(often))

    return _grid(title, cell)


def _grid(title: str, cell: Callable[[str], Cell]) -> Matrix:
    rows = (tuple(map(cell, row)) for row in CLASS_GRID)
    return Matrix(title, GRID_RANKS, tuple(zip(GRID_RANKS, rows, strict=True)))
