"""A video poker strategy card as a sheet."""

from collections.abc import Sequence
from itertools import groupby

from ...schemas.video_poker.paytable import Paytable
from ...schemas.video_poker.strategy.words import wild_terms
from ..output.sheets.model import Block, Content, Face, Listing, Meaning, Rank, Ranking
from .strategy import StrategyCard


def card_content(card: StrategyCard, paytable: Paytable, coins: int) -> Content:
    blocks: list[Block] = [
        Ranking(
            section, tuple(Rank(str(r.number), r.text, _faces(r.example, r.hold)) for r in rules)
        )
        for section, rules in groupby(card.rules, lambda rule: rule.section)
    ]
    if card.exceptions:
        ranks = (
            Rank(str(each.line), each.text, _faces(each.example, each.hold))
            for each in card.exceptions
        )
        blocks.append(Ranking("Exceptions, by line: follow the first that applies", tuple(ranks)))
    pays = zip(paytable.line_labels[:-1], paytable.pays(coins), strict=False)
    rows = tuple((label, f"{float(pay):,.10g}") for label, pay in pays)
    blocks.append(Listing("Paytable", ("Hand", "Per coin"), rows))
    perfect = f"perfect play {card.perfect_return:.4%}"
    return Content(
        title=paytable.name,
        terms=f"{wild_terms(paytable)} · bet {coins} coin{'s' * (coins > 1)}",
        figure=f"This card returns {card.total_return:.4%} · {perfect}",
        instruction=card.instruction,
        blocks=tuple(blocks),
        legend=tuple(Meaning(term, text) for term, text in card.legend.items()),
    )


def _faces(example: Sequence[str], hold: Sequence[str]) -> tuple[Face, ...]:
    return tuple(Face(card, card in hold) for card in example)
