"""The answers of `bj counts`, `bj indices` and `bj insurance`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, astuple, fields as fields_of, replace

from ....schemas.blackjack.model.cards import TEN
from ....schemas.blackjack.model.charts import row_label
from ....schemas.blackjack.model.counts import COUNTS, INSURANCE
from ....schemas.blackjack.model.rules import Rules
from ...output.answer import Answer, Field, Grid, counted, number
from ...output.sheets.from_answer import answer_content
from ...output.sheets.model import Content
from ..lookups.results import CountIndices, CountRating, IndexPlay, InsuredHand, by_cell
from ..parsing.counts import parse_counting_system
from .wording import how_it_is_kept, insurance_advice, show_cards, table_terms, when


def counts_answer(ratings: Sequence[CountRating], rules: Rules, is_published_game: bool) -> Answer:
    """Return each count's correlations, under a headline that names the best for betting."""
    remarks = [str(rules), "No count has a side count of aces here."]
    if is_published_game:
        remarks.insert(1, "That is the game of published figures. Give any rule for your own.")
    fields = [
        Field("count", "Count", _name),
        Field("tags", "Tags, ace to ten", lambda tags: " ".join(f"{tag:2g}" for tag in tags)),
        number("betting_correlation", "Betting", "z.3f"),
        number("insurance_correlation", "Insurance", "z.3f"),
        Field("balanced", "Balanced", lambda balanced: "yes" if balanced else "no"),
    ]
    best = max(ratings, key=lambda each: each.betting_correlation)
    name = _name(best.count)
    return Answer(
        list(map(asdict, ratings)),
        [Grid(fields, map(astuple, ratings))],
        headline=f"{name} is the best for betting" if len(ratings) > 1 else f"{name} count",
        context="correlations with the exact effects of removal",
        footer="\n".join(remarks),
    )


def indices_answer(found: CountIndices, rules: Rules, top: int | None) -> Answer:
    """Return the `top` plays that a count changes, those that win the most first."""
    chosen = parse_counting_system(found.count)
    cells = list(by_cell(found.ranked).items())[:top]
    plays = [play for _, its_plays in cells for play in its_plays]
    advice, which = insurance_advice(found), found.index_set
    if len(plays) < len(found.ranked):
        which = f"the first {len(cells)} of {which}"
    found = replace(found, plays=tuple(play for play in plays if play.action != "insurance"))
    depth = (
        "over a shoe that is dealt\nto three quarters"
        if chosen.imbalance
        else "with a quarter of it dealt\nand at least a deck left"
    )
    fields = [
        Field("hand", "Hand", lambda row: row if row in INSURANCE else row_label(row)),
        Field("dealer", "Dealer", align="center"),
        Field("action", "Play"),
        Field("when", chosen.kind.capitalize()),
        number("ramp_worth", "Wins", "z.4%"),
        Field("known_as", ""),
    ]
    rows = [(*cell, when(some), some[0].ramp_worth, some[0].known_as) for cell, some in cells]
    return Answer(
        {**asdict(found), "approximate": True, "rules": asdict(rules)},
        [Grid(fields, rows)],
        headline=advice,
        context=f"{chosen.name}, floored {chosen.kind}s",
        footer=f"{rules}\n{how_it_is_kept(chosen, rules)}\n"
        "Surrender comes first: an index to stand is for hands that do not surrender.\n"
        f"Approximate: from the average shoe at each count, {depth}. "
        f"These are {which}.\n"
        f"Each wins that share of a unit a round, with {found.ramp}.",
        csv=Grid(
            [*(Field(each.name) for each in fields_of(IndexPlay)), Field("count")],
            [(*astuple(play), found.count) for play in plays],
        ),
    )


def indices_content(found: CountIndices, rules: Rules, top: int | None) -> Content:
    """Return the list of `indices_answer` as the content of a sheet."""
    answer, system = indices_answer(found, rules, top), parse_counting_system(found.count)
    content = answer_content(answer, f"Blackjack: {system.name} indices")
    how = "Make a play at the counts beside it, and not at others. Other hands follow the chart."
    # The answer's first remark is the rules.
    return content._replace(terms=str(rules), instruction=how, legend=content.legend[1:])


def insurance_answer(hands: Sequence[InsuredHand], rules: Rules, cards_left: int | None) -> Answer:
    """Return the hands for which insurance gains, grouped by their length and their tens."""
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
    right_for = "no hand"
    if hands:
        right_for = f"{counted(len(hands), 'hand')}, from {len(hands[0].cards)} cards up"
    return Answer(
        {"hands": list(map(asdict, hands)), "rules": asdict(rules)},
        [Grid(fields, rows)] if rows else [],
        headline=f"Insurance is right for {right_for}",
        context="off the top of the shoe" if cards_left is None else "with these cards seen",
        footer=f"{table_terms(rules, cards_left)}\n"
        "It gains once over a third of the unseen cards are tens. It is offered when you have\n"
        "two cards, so a longer hand stands for yours together with others that you can see.",
        csv=Grid([Field("cards"), Field("ev")], map(astuple, hands)),
    )


def _name(key: str) -> str:
    return COUNTS[key].name if key in COUNTS else key
