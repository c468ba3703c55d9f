"""Plays a card on a game for which it was not derived: a user's own, or another game's."""

import json
from dataclasses import replace
from math import fsum

from .....schemas.support.arguments import as_path
from .....schemas.support.errors import InputError
from .....schemas.support.notes import note
from .....schemas.video_poker.model.paytable import Paytable
from .....schemas.video_poker.model.strategy.patterns import Pattern
from .....schemas.video_poker.model.strategy.words import either, wild_terms
from .....schemas.video_poker.tables.strategy import DIFFERENCES, comparing_recipe, pricing_recipe
from ....parsing.text_files import read_text
from ....storage.store import PathText, Store
from ...parsing.strategy.card_file import MOST_BYTES, parse_card
from .printed_card import CardDifference, with_note_numbers
from .results import CardComparison, StrategyCard
from .solved_card import SolvedCard, cards_in


def priced(
    card: PathText | StrategyCard, paytable: Paytable, coins: int, store: Store
) -> SolvedCard:
    """Return a card file, or another game's card, as it plays on this game.

    Notes tell of lines that were supplied, lines that no hand reaches and footnotes that gain
    nothing.
    """
    if isinstance(card, StrategyCard):
        text, name = card.to_text(), "The card"
    else:
        path = as_path(card, "A card")
        text, name = read_text(path, MOST_BYTES), str(path)
    own = parse_card(text, paytable, name)
    recipe = pricing_recipe(paytable, coins, own.rules, own.optional)
    solved = SolvedCard(store.unstored(recipe), paytable, coins, own=own.rules)
    printed = solved.printed("words")
    lines = zip(solved.rules.lines, printed.rules, strict=True)
    reached = {pattern: line for pattern, line in lines if line.probability}
    for pattern, doubt in own.doubts.items():
        if pattern in reached:
            raise InputError(f"{name}: {doubt}")
    for line in (reached[pattern] for pattern in own.last_resorts if pattern in reached):
        hands = f"hands with {line.section.lower()}" if line.section else "hands"
        note(f'{name}: {hands} that fit no line are played as "{line.text}".')
    for line in printed.rules:
        if not line.probability:
            note(f'{name}: no hand is left for "{line.text}", number {line.number} on the card.')
    for footnote in printed.exceptions:
        if footnote.gain <= 0:
            effect = "loses return" if footnote.gain else "changes nothing"
            note(f"{name}: footnote {footnote.number}, under number {footnote.line}, {effect}.")
    return solved


def check_wild_cards(here: Paytable, there: Paytable) -> None:
    """Refuse to compare the cards of two games whose wild cards differ."""
    if (here.jokers, here.deuces_wild) != (there.jokers, there.deuces_wild):
        games = (f"{each.name} ({wild_terms(each).lower()})" for each in (here, there))
        raise InputError(
            f"To compare cards, both games need the same wild cards: {'; '.join(games)}."
        )


def compared(
    own: SolvedCard, other: SolvedCard, notation: str, coins: int, store: Store
) -> CardComparison:
    """Return the hands that the `other` card plays worse on the game of the `own` card."""
    tables = store.unstored(comparing_recipe(own.paytable, coins, own.rules, other.rules))
    wording, card = own.wording(notation), own.printed(notation)
    others = replace(wording, high=other.rules.high)
    rows = tables.select(DIFFERENCES, "*", "ORDER BY cost DESC, line, footnote, other")
    differences = [
        CardDifference(
            section=card.rules[line].section,
            text=card.exceptions[note].text if note >= 0 else with_note_numbers(card.rules[line]),
            other_text=others.line(Pattern.decode(json.loads(theirs))),
            example=cards_in(hand),
            hold=cards_in(hold),
            other_hold=cards_in(worse),
            probability=chance,
            cost=cost,
            line=line + 1,
            footnote=note + 1 or None,
            unless=tuple(place + 1 for place in unless),
        )
        for line, note, theirs, unless, hand, hold, worse, chance, cost in rows
        if cost > 0
    ]
    terms = {**card.legend, **own.legend((each.other_text for each in differences), wording)}
    if other.rules.high not in ("", own.rules.high):
        terms["high on the other card"] = f"{either(other.rules.high)}."
    cost = fsum(row[-1] for row in rows)
    name, other_return = other.paytable.name, card.total_return - cost
    return CardComparison(card, name, tuple(differences), other_return, cost, terms)
