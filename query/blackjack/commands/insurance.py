"""`oddsbook bj insurance`."""

from collections import defaultdict
from dataclasses import asdict, astuple

from ....schemas.blackjack.model.cards import TEN
from ...cli.commands import command
from ...output.answer import Answer, Field, Grid, counted, number
from ..lookups.results import InsuredHand
from .options import ALL_ARE_SEEN, ChosenBlackjack, SeenCards, show_cards, table_terms


@command(
    "bj insurance --decks 1", 'bj insurance --decks 1 --seen "5 3 2"', loose_cards=ALL_ARE_SEEN
)
def insurance(game: ChosenBlackjack, seen: SeenCards) -> Answer:
    """The hands for which insurance is right without a count."""
    game = game.after_seeing(seen)
    hands = game.insured_hands()
    alike: defaultdict[tuple[int, int], list[InsuredHand]] = defaultdict(list)
    for hand in hands:  # Nothing else about a hand moves its EV.
        alike[len(hand.cards), hand.cards.count(TEN)].append(hand)
    fields = [
        number("cards", "Cards", "d"),
        number("tens", "Tens", "d"),
        number("hands", "Hands", ","),
        Field("example", "Such as", show_cards),
        number("ev", "Insurance makes", "+.2%"),
    ]
    rows = [(*kind, len(some), some[-1].cards, some[-1].ev) for kind, some in sorted(alike.items())]
    shortest = counted(len(hands[0].cards), "card") if hands else ""
    return Answer(
        {"hands": list(map(asdict, hands)), "rules": asdict(game.rules)},
        [Grid(fields, rows)] if rows else [],
        headline=f"Insurance is right for {counted(len(hands), 'hand')}, from {shortest} up"
        if hands
        else "Insurance is right for no hand",
        context="with these cards seen" if seen else "off the top of the shoe",
        footer=f"{table_terms(game, seen)}\n"
        "It gains once over a third of the unseen cards are tens. It is offered when you have\n"
        "two cards, so a longer hand stands for yours together with others that you can see.",
        csv=Grid([Field("cards"), Field("ev")], map(astuple, hands)),
    )
