"""The shades and words that the screen and the sheets share."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from ....schemas.cards import pretty
from ....schemas.holdem.model.push_fold import SMALL_BLIND, Stakes, positions_of

# The scale darkens steadily, so it reads in greyscale and to colour-blind eyes, under black text.
STOPS = ((255, 255, 255), (199, 233, 192), (127, 205, 187), (65, 158, 205))
_LONGEST_SHORT_NAME = 20
_PRIZES_SHOWN = 12
STACK_LEGEND = "+ marks the deepest stack tried, and * a hand that folds at some smaller stack."


def shade(share: float) -> str:
    """Return a colour as `#rrggbb`, from white at 0 to blue at 1."""
    position = min(max(share, 0), 1) * (len(STOPS) - 1)
    stop = min(int(position), len(STOPS) - 2)
    pairs = zip(STOPS[stop], STOPS[stop + 1], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * (position - stop)):02x}" for a, b in pairs)


def frequency_words(frequency: float) -> str:
    """Write a mixed frequency as a percentage that cannot be taken for never or always."""
    percent = f"{frequency:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(percent, percent)


def ante_words(ante: float, bb_ante: float) -> str:
    """Describe the antes, as in `ante 0.125 bb each` or `no ante`."""
    antes = [f"ante {ante:.4g} bb each"] if ante else []
    antes += [f"big-blind ante {bb_ante:.4g} bb"] if bb_ante else []
    return ", ".join(antes) or "no ante"


def prize_words(payouts: Sequence[float]) -> str:
    """List prizes as in `50 / 30 / 20`. A long list is cut short."""
    paid = [f"{prize:,.15g}" for prize in payouts if prize]
    more = len(paid) - _PRIZES_SHOWN
    return " / ".join(paid[:_PRIZES_SHOWN]) + (f" and {more} more" if more > 0 else "")


def stack_words(stakes: Stakes) -> str:
    """Describe a table's stacks, as in `9 players with 10 bb each` or `SB 10 bb, BB 20 bb`."""
    if len(set(stakes.stacks)) == 1:
        return f"{stakes.players} players with {stakes.stacks[0]:.4g} bb each"
    seats = zip(positions_of(stakes.players), stakes.stacks, strict=True)
    return ", ".join(f"{position} {stack:.4g}" for position, stack in seats) + " bb"


def posting_words(stakes: Stakes) -> str:
    """Describe the antes, and the small blind if it is not half of the big one."""
    antes = ante_words(stakes.ante, stakes.bb_ante)
    is_usual = stakes.small_blind == SMALL_BLIND
    return antes if is_usual else f"{antes}, small blind {stakes.small_blind:.4g} bb"


def stakes_words(stakes: Stakes) -> str:
    """Describe the stacks, antes, prizes and bounties of a deal."""
    aim = f"for prizes of {prize_words(stakes.payouts)}" if stakes.payouts else "for chips"
    terms = [stack_words(stakes), posting_words(stakes), aim]
    if stakes.other_stacks:
        terms.append(f"{len(stakes.other_stacks)} more at other tables")
    if bounties := stakes.bounties:
        amounts = bounties if len(set(bounties)) > 1 else bounties[:1]
        unit = "" if stakes.payouts else " bb"
        terms.append(f"bounties of {' / '.join(f'{each:,.6g}' for each in amounts)}{unit}")
    return ", ".join(terms)


def span_words(spans: Sequence[tuple[float, float]]) -> str:
    """Write runs of stacks, as in `1 to 2.3, 5.7`."""
    words = (f"{low:g}" if low == high else f"{low:g} to {high:g}" for low, high in spans)
    return ", ".join(words) or "none"


def largest_stack_words(largest: float | None, has_gaps: bool, deepest: float) -> str:
    """Write a cell of a chart of stacks: `7`, `20+` at its deepest, or `7*` with gaps."""
    return (
        "" if largest is None else f"{largest:g}{'*' if has_gaps else '+' * (largest == deepest)}"
    )


def exploitable_words(stakes: Stakes, exploitability: float) -> str:
    """Say how much best responses to an answer would gain."""
    if stakes.is_heads_up_for_chips:
        return "Exact"
    gain = f"{max(exploitability, 1e-7 * stakes.big_blind_worth):.1g}"  # Below is noise.
    unit = "in prizes" if stakes.payouts else "bb"
    model = "" if stakes.players <= 3 else ", in a model that ignores folded cards"
    return f"Approximate: best responses would gain about {Decimal(gain):f} {unit} a deal{model}"


def combo_words(combos: float, share: float) -> str:
    """Describe a range's size, as in `34 combinations, 2.56% of hands`."""
    return f"{combos:,.12g} combination{'s' * (combos != 1)}, {share:.2%} of hands"


def kind_rows(counts: Mapping[str, float], total: float) -> Iterator[tuple[str, float, float]]:
    """Yield each made hand or draw that occurs: its name in words, its count and its share."""
    for kind, count in counts.items():
        if count:
            words = kind.replace("open_", "open-").replace("_", " ").capitalize()
            yield words, count, count / total


def show_range(name: str) -> str:
    """Return a range's name as a player reads it. One hand gets suit symbols: `A♥ 10♥`."""
    is_a_hand = re.fullmatch("([2-9TJQKA][cdhs]){2}", name)
    return f"{pretty(name[:2])} {pretty(name[2:])}" if is_a_hand else name


def short_name(name: str) -> str:
    """Cut a range's name short for a headline or a table. JSON and CSV have the whole name."""
    if len(name) <= _LONGEST_SHORT_NAME:
        return show_range(name)
    return name[:_LONGEST_SHORT_NAME].rpartition(",")[0] + ",…"


def to_paste(hands: str) -> str:
    """Put a space after each comma of a range, so that a long one wraps between its terms."""
    return hands.replace(",", ", ")


def full_range_lines(*names: str) -> list[str]:
    """Return a line with the whole name of each range that `short_name` cuts."""
    return [f"Range: {to_paste(name)}" for name in names if short_name(name) != show_range(name)]


def advice(verb: str, frequency: float) -> str:
    """Say what to do with a hand, as in `push`, `push 40%` or `fold`."""
    if frequency in (0, 1):
        return verb if frequency else "fold"
    return f"{verb} {frequency_words(frequency)}"
