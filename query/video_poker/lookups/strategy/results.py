"""A card as users get it, and how it is laid out in a file and on a sheet."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from .....schemas.support.arguments import as_path, as_switch
from .....schemas.video_poker.model.paytable import Paytable
from .....schemas.video_poker.model.strategy.words import rank_name, wild_terms
from ....output.answer import counted
from ....output.files import format_of, save_file
from ....output.sheets.model import Block, Content, Face, Listing, Meaning, Rank, Ranking
from ....output.text import one_line

FORMAT_VERSION = 1
"""Of a card file."""


@dataclass(frozen=True)
class CardLine:
    """One printed line."""

    number: int
    section: str
    """The wild cards that the hand has, such as "2 deuces". Empty in a game without any."""
    text: str
    example: tuple[str, ...]
    """A hand in which the line gives a best hold. Empty if there is none."""
    hold: tuple[str, ...]
    """What the line holds of the example."""
    probability: float
    """The chance that a deal is played by this line."""
    footnotes: tuple[int, ...] = field(default=(), compare=False)
    """The numbers of the exceptions to it."""


@dataclass(frozen=True)
class CardDeparture:
    """A footnote: a rule that overrules a line in some hands."""

    line: int
    text: str
    example: tuple[str, ...]
    hold: tuple[str, ...]
    gain: float
    """What it adds to the return, after the exceptions before it."""
    number: int = 0


@dataclass(frozen=True)
class LineCost:
    """What the hands that a line plays wrong take off the return."""

    line: int
    text: str
    cost: float
    example: tuple[str, ...]
    """The costliest of them."""
    hold: tuple[str, ...]
    """What the card holds of it."""
    best_hold: tuple[str, ...]


@dataclass(frozen=True)
class StrategyCard:
    """Play the first line that fits the hand."""

    rules: tuple[CardLine, ...]
    exceptions: tuple[CardDeparture, ...]
    total_return: float
    """Of playing just what is printed. Where that leaves a choice, the worse one counts."""
    perfect_return: float
    instruction: str
    legend: Mapping[str, str]
    name: str = ""
    """That of the game."""
    high_cards: str = ""
    """The ranks that it calls high, as in `JQKA`."""
    notation: str = "words"
    warning: str = ""
    """Says so if it is further from perfect play than a card of its kind should be."""
    costliest: tuple[LineCost, ...] = ()
    """For a card of your own: the lines that lose anything, the costliest first."""

    def to_text(self) -> str:
        """As a card file, which `VideoPoker.strategy(card=...)` reads."""
        rows = [
            f"# Oddsbook strategy card, format {FORMAT_VERSION}",
            f"# Made for {one_line(self.name)}. The first line that fits is played.",
            "# Reorder, delete or add lines. A footnote belongs to the line above it.",
            *[f"# High cards: {' '.join(map(rank_name, self.high_cards))}"] * bool(self.high_cards),
        ]
        for section, lines in groupby(self.rules, lambda line: line.section):
            rows.append("")
            for line in lines:
                rows.append(f"{section}: {line.text}" if section else line.text)
                rows += (f"    {self.exceptions[number - 1].text}" for number in line.footnotes)
        return "\n".join(rows) + "\n"

    def save(self, path: str | os.PathLike[str], *, replace: bool = False) -> None:
        """Write it as a `.txt` file. Another file of that name stays unless replaced."""
        format_of(file := as_path(path, "A card file"), ["txt"])
        save_file(file, self.to_text().encode(), replace=as_switch(replace, "replace"))

    def _repr_html_(self) -> str:
        from ....output.sheets.sheet import notebook_html

        return notebook_html(card_content(self))


@dataclass(frozen=True)
class CardDifference:
    """Hands that another game's card plays worse than this game's."""

    section: str
    text: str
    """What to hold here."""
    other_text: str
    """What the other card holds."""
    example: tuple[str, ...]
    hold: tuple[str, ...]
    other_hold: tuple[str, ...]
    probability: float
    cost: float
    """What playing these hands by the other card takes off the return."""
    line: int
    """The number of this card's line."""
    footnote: int | None
    """That of its footnote, if the hold is a footnote's. `text` then has the whole footnote."""
    unless: tuple[int, ...]
    """Higher lines of this card that take some hands in which both holds are there."""


@dataclass(frozen=True)
class CardComparison:
    """What changes for a player who comes to this game from another."""

    card: StrategyCard
    compared_with: str
    """The other game's name."""
    differences: tuple[CardDifference, ...]
    """The costliest first."""
    other_return: float
    """Of playing the other game's card here."""
    cost: float
    """How much less that is than the return of `card`."""
    legend: Mapping[str, str]


def marked(line: CardLine) -> str:
    """Its text, and the numbers of its footnotes."""
    numbers = line.footnotes
    marks = ", ".join(map(str, numbers))
    if len(numbers) > 2:
        marks = f"{numbers[0]}\N{EN DASH}{numbers[-1]}"
    return f"{line.text} [note{'s' * (len(numbers) > 1)} {marks}]" if marks else line.text


def card_content(card: StrategyCard) -> Content:
    def rank(label: str, text: str, rule: CardLine | CardDeparture) -> Rank:
        return Rank(label, text, tuple(Face(each, each in rule.hold) for each in rule.example))

    is_short = card.notation == "short"
    blocks: list[Block] = []
    for section, lines in groupby(card.rules, lambda line: line.section):
        ranks = tuple(rank(str(each.number), marked(each), each) for each in lines)
        blocks.append(Ranking(section, ranks, terse=is_short))
    if notes := tuple(rank(f"[{each.number}]", each.text, each) for each in card.exceptions):
        blocks.append(Ranking("Footnotes", notes))
    returns = f"This card returns {card.total_return:.4%} · perfect play {card.perfect_return:.4%}"
    return Content(
        title=card.name,
        terms="",
        figure=returns,
        instruction=f"{card.warning} {card.instruction}".lstrip(),
        blocks=tuple(blocks),
        legend=tuple(Meaning(term, text) for term, text in card.legend.items()),
    )


def sheet_content(
    card: StrategyCard, paytable: Paytable, coins: int, multipliers: Sequence[int] = ()
) -> Content:
    """With the game's pays, and in Ultimate X its multipliers."""
    pays = [f"{float(pay):,.10g}" for pay in paytable.pays(coins)]
    if multipliers:
        pays = [f"{pay}, next ×{times}" for pay, times in zip(pays, multipliers, strict=True)]
    rows = tuple(zip(paytable.line_labels[:-1], pays, strict=False))
    content = card_content(card)
    return content._replace(
        terms=f"{wild_terms(paytable)} · bet {bet_words(paytable, coins)}",
        blocks=(*content.blocks, Listing("Paytable", ("Hand", "Per coin"), rows)),
    )


def bet_words(paytable: Paytable, coins: int) -> str:
    extra = f" + {float(paytable.stake(coins) - coins):g}" if paytable.extra_coins else ""
    return counted(coins, "coin") + extra
