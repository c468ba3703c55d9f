"""The shades and words that the screen and the sheets share."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from ....schemas.holdem.tables.three_handed import Stakes

# It darkens steadily, so it reads in greyscale and to colour-blind eyes; black text stays clear.
STOPS = ((255, 255, 255), (199, 233, 192), (127, 205, 187), (65, 158, 205))


def shade(share: float) -> str:
    """From white at 0 to blue at 1, as `#rrggbb`."""
    position = min(max(share, 0), 1) * (len(STOPS) - 1)
    stop = min(int(position), len(STOPS) - 2)
    pairs = zip(STOPS[stop], STOPS[stop + 1], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * (position - stop)):02x}" for a, b in pairs)


def frequency_words(frequency: float) -> str:
    """A mixed frequency, which must not read as never or always."""
    percent = f"{frequency:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(percent, percent)


def ante_words(ante: float, bb_ante: float) -> str:
    antes = [f"ante {ante:g} bb each"] * bool(ante) + [f"big-blind ante {bb_ante:g} bb"] * bool(
        bb_ante
    )
    return ", ".join(antes) or "no ante"


def stakes_words(stakes: Stakes) -> str:
    button, small, big = stakes.stacks
    prizes = " / ".join(f"{prize:,.12g}" for prize in stakes.payouts or ())
    antes, aim = (
        ante_words(stakes.ante, stakes.bb_ante),
        f"prizes of {prizes}" if prizes else "chips",
    )
    return f"Button {button:g} bb, small blind {small:g}, big blind {big:g}, {antes}, for {aim}"


def exploitable_words(stakes: Stakes, exploitability: float) -> str:
    gain = f"{max(exploitability, 1e-7 * stakes.big_blind_worth):.1g}"  # Less is rounding.
    unit = "in prizes" if stakes.payouts else "bb"
    return f"Approximate: best responses would gain about {Decimal(gain):f} {unit} a deal"


def combo_words(combos: float, share: float) -> str:
    return f"{combos:,.12g} combination{'s' * (combos != 1)}, {share:.2%} of hands"


def kind_rows(counts: Mapping[str, float], total: float) -> Iterator[tuple[str, float, float]]:
    """Each made hand or draw that comes, in words, with its count and its share."""
    for kind, count in counts.items():
        if count:
            yield (
                kind.replace("open_", "open-").replace("_", " ").capitalize(),
                count,
                count / total,
            )
