"""Lays a strategy card, or how it differs from another, out as a sheet or a card file."""

from collections.abc import Mapping, Sequence
from itertools import groupby, starmap

from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.strategy.groups import LineGroup
from ....schemas.video_poker.model.strategy.rules import FORMAT_VERSION
from ....schemas.video_poker.model.strategy.words import rank_name, wild_terms
from ...output.answer import counted
from ...output.sheets.model import Block, Content, Face, Listing, Meaning, Rank, Ranking, Tag
from ...output.text import one_line
from ..lookups.strategy.printed_card import (
    CardDeparture,
    CardDifference,
    CardLine,
    PrintedCard,
    with_note_numbers,
)
from .wording import bet_words

# The colours differ in lightness too, and all are light enough for black words.
_TAGS: dict[str, Tag] = {
    LineGroup.MADE: Tag("Made", "#dfe5eb"),
    LineGroup.PAIR: Tag("Pair", "#8fd19e"),
    LineGroup.ROYAL: Tag("Royal", "#ffd75f"),
    LineGroup.STRAIGHT_FLUSH: Tag("Str. flush", "#b48ee0"),
    LineGroup.FLUSH: Tag("Flush", "#a9d6fa"),
    LineGroup.STRAIGHT: Tag("Straight", "#f79a6b"),
    LineGroup.HIGH_CARDS: Tag("High", "#ffe3ec"),
    LineGroup.OTHER: Tag("Other", "#ffffff"),
}


def card_file_text(card: PrintedCard) -> str:
    """Return a card as the text of a card file, which `parse_card` takes."""
    rows = [
        f"# Oddsbook strategy card, format {FORMAT_VERSION}",
        f"# Made for {one_line(card.name)}. The first line that fits is played.",
        "# Reorder, delete or add lines. A footnote belongs to the line above it.",
        *[f"# High cards: {' '.join(map(rank_name, card.high_cards))}"] * bool(card.high_cards),
    ]
    for section, lines in groupby(card.rules, lambda line: line.section):
        rows.append("")
        for line in lines:
            rows.append(f"{section}: {line.text}" if section else line.text)
            rows += (f"    {card.exceptions[number - 1].text}" for number in line.footnotes)
    return "\n".join(rows) + "\n"


def card_content(card: PrintedCard) -> Content:
    """Return a card's lines, footnotes and legend as the content of a sheet."""
    blocks: list[Block] = []
    for section, lines in groupby(card.rules, lambda line: line.section):
        ranks = (_rank(str(it.number), with_note_numbers(it), it, _TAGS[it.group]) for it in lines)
        blocks.append(Ranking(section, tuple(ranks), terse=card.notation == "short"))
    returns = f"This card returns {card.total_return:.4%} · perfect play {card.perfect_return:.4%}"
    return Content(
        title=card.name,
        terms="",
        figure=returns,
        instruction=f"{card.warning} {card.instruction}".lstrip(),
        blocks=(*blocks, *_footnotes(card)),
        legend=tuple(starmap(Meaning, card.legend.items())),
    )


def sheet_content(card: PrintedCard, paytable: Paytable, coins: int) -> Content:
    """Return a card's whole sheet: its content, and the game's pays with any multipliers."""
    content = card_content(card)
    terms = f"{wild_terms(paytable)} · bet {bet_words(paytable, coins)}"
    return content._replace(
        terms=f"{terms} a play · whatever the multipliers in play" if paytable.feature else terms,
        blocks=(*content.blocks, _glass(paytable, coins)),
    )


def differences_content(
    card: PrintedCard,
    other: tuple[str, float],
    differences: Sequence[CardDifference],
    legend: Mapping[str, str],
) -> Content:
    """Return the sheet of what to relearn. `other` has the known card's name, and its return."""
    name, other_return = other

    def rank(number: int, it: CardDifference) -> Rank:
        unless = "; ".join(card.rules[line - 1].text for line in it.unless)
        parts = [
            f"{it.section}: {it.text}" if it.section else it.text,
            f"Not: {it.other_text}",
            *[f"Unless you have: {unless}"] * bool(unless),
            f"Costs {it.cost:.4%}",
        ]
        text = " ".join(f"{part.removesuffix('.')}." for part in parts)
        return _rank(str(number), text, it, _TAGS[card.rules[it.line - 1].group])

    ranks = tuple(starmap(rank, enumerate(differences, 1)))
    blocks = Ranking("Hold here", ranks), *_footnotes(card)
    advice = "Where that card gives the second hold and you have the first, hold the first."
    return Content(
        title=f"What to relearn for {card.name}",
        terms=f"Coming from {name}",
        figure=f"That card returns {other_return:.4%} here · this game's {card.total_return:.4%}",
        instruction=advice if ranks else "There is nothing to learn.",
        blocks=blocks if ranks else (),
        legend=tuple(starmap(Meaning, legend.items())) if ranks else (),
    )


def multi_strike_content(
    card: PrintedCard, paytable: Paytable, coins: int, free_rides: Sequence[float]
) -> Content:
    """Return the sheet of a Multi-Strike level's card, with the chances of a Free Ride."""
    content = sheet_content(card, paytable, coins)
    rides = ", ".join(f"{each:.2%}" for each in free_rides)
    terms = f"{content.terms} a level · Free Rides {rides}: with one, play the usual card"
    return content._replace(terms=terms)


def _rank(
    label: str, text: str, rule: CardLine | CardDeparture | CardDifference, tag: Tag | None = None
) -> Rank:
    return Rank(label, text, tuple(Face(each, each in rule.hold) for each in rule.example), tag)


def _footnotes(card: PrintedCard) -> list[Ranking]:
    notes = tuple(_rank(f"[{each.number}]", each.text, each) for each in card.exceptions)
    return [Ranking("Footnotes", notes)] if notes else []


def _glass(paytable: Paytable, coins: int) -> Listing:
    """Return the pays per coin, and as the glass shows them in the column of the bet."""
    pays = paytable.pays(coins)[:-1]
    columns = {"Hand": list(paytable.line_labels[:-1])}
    for heading, times in {"Per coin": 1, counted(coins, "coin"): coins}.items():
        if coins > 1 or heading != "Per coin":
            columns[heading] = [f"{round(float(pay * times), 4):,.12g}" for pay in pays]
    if paytable.plays:
        columns["Next"] = [f"×{line.multiplier}" for line in paytable.lines]
    return Listing("Paytable", tuple(columns), tuple(zip(*columns.values(), strict=True)))
