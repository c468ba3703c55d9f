"""Derives a game's strategy card, and lays it out as tables."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from ....schemas.tables import Recipe, Table
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.strategy.patterns import Family, Pattern, made_line
from ....schemas.video_poker.model.strategy.rules import CardRules, high_cards
from ....schemas.video_poker.tables.strategy import CARDS, FINAL_HANDS, FOOTNOTES, SITE_FOOTNOTES
from ...solvers import Solution
from ..solver import count_lines, line_combinations
from .deals import Deals, deals_of
from .footnotes import add_footnotes
from .play import PlayedCard
from .rows import CardRows
from .search import best_card
from .vocabulary import Vocabulary, paid_as, vocabulary_for


def solve(recipe: Recipe) -> Solution:
    """Return the tables of the card that a recipe asks for."""
    paytable = Paytable.from_document(recipe.key, recipe.inputs["paytable"])
    coins, exceptions = recipe.inputs["coins"], recipe.inputs["exceptions"]
    deals = deals_of(paytable, coins, recipe.inputs.get("values"))
    vocabulary = vocabulary_for(deals)
    if lines := recipe.inputs.get("lines"):
        played = _played(deals, lines)
    else:
        played, vocabulary = _derived(deals, vocabulary, recipe.inputs["max_lines"], exceptions)
    if exceptions != 0:
        add_footnotes(played, vocabulary, exceptions)
    solution: dict[Table, Any] = {CARDS: list(CardRows(played).lines())}
    if FINAL_HANDS in recipe.tables:
        holds = played.hold[played.worst].astype(np.int8)
        combinations = line_combinations(count_lines(paytable, coins), holds)
        solution[FINAL_HANDS] = {"combinations": combinations}
    if FOOTNOTES in recipe.tables:
        if exceptions == 0:
            add_footnotes(played, vocabulary, SITE_FOOTNOTES, quickly=True)
        solution[FOOTNOTES] = list(CardRows(played).footnotes())
    return solution


def _derived(
    deals: Deals, vocabulary: Vocabulary, max_lines: int | None, exceptions: int | None
) -> tuple[PlayedCard, Vocabulary]:
    """Return the best card that is found, and the vocabulary that its lines came from."""
    lines = best_card(deals, vocabulary, None, thorough=exceptions is None)
    if max_lines:
        vocabulary = vocabulary_for(deals, crowded=True) if max_lines < len(lines) else vocabulary
        lines = best_card(deals, vocabulary, max_lines, thorough=True)
    played = _played(deals, lines)
    if (better_named := tuple(_with_made_hands_renamed(played))) != played.lines:
        played = _played(deals, better_named)
    return played, vocabulary


def _played(deals: Deals, lines: Iterable[Pattern]) -> PlayedCard:
    return PlayedCard(deals, CardRules(tuple(lines), (), high_cards(deals.paytable)))


def _with_made_hands_renamed(played: PlayedCard) -> Iterator[Pattern]:
    """Yield the lines that play some deal, each naming just the made hands that it plays.

    For example, a "Flush" line that also takes straight flushes becomes "Straight flush or flush".
    """
    for place in np.unique(played.line_of_deal).tolist():
        if (line := played.lines[place]).family is Family.MADE:
            shape_ids = np.unique(played.shape[played.line_of_choice == place])
            shapes = (played.deals.table.shapes[at] for at in shape_ids)
            line = made_line(line.wilds, paid_as(shapes, played.deals))
        yield line
