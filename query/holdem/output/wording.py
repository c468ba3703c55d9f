"""The shades and words that the screen and the sheets share."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal

from ....schemas.cards import pretty
from ....schemas.holdem.model.push_fold import Stakes

# The scale darkens steadily, so it reads in greyscale and to colour-blind eyes, under black text.
STOPS = ((255, 255, 255), (199, 233, 192), (127, 205, 187), (65, 158, 205))
_LONGEST_SHORT_NAME = 20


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
    antes = [f"ante {ante:g} bb each"] if ante else []
    antes += [f"big-blind ante {bb_ante:g} bb"] if bb_ante else []
    return ", ".join(antes) or "no ante"


def stakes_words(stakes: Stakes) -> str:
    """Describe the stacks, antes and prizes of a three-handed deal."""
    button, small, big = stakes.stacks
    prizes = " / ".join(f"{prize:,.12g}" for prize in stakes.payouts or ())
    aim = f"prizes of {prizes}" if prizes else "chips"
    antes = ante_words(stakes.ante, stakes.bb_ante)
    return f"Button {button:g} bb, small blind {small:g}, big blind {big:g}, {antes}, for {aim}"


def exploitable_words(stakes: Stakes, exploitability: float) -> str:
    """Say how much best responses to a three-handed answer would gain."""
    gain = f"{max(exploitability, 1e-7 * stakes.big_blind_worth):.1g}"  # Below is noise.
    unit = "in prizes" if stakes.payouts else "bb"
    return f"Approximate: best responses would gain about {Decimal(gain):f} {unit} a deal"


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
