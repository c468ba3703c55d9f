"""What players call a hold."""

from collections import Counter
from collections.abc import Sequence

from ...cards import ACE, RANKS, TEN, Card, rank_of, suit_of
from .final_hands import is_wild, line_finder
from .hands import HAND_SIZE
from .lines import MAX_COINS
from .paytable import Paytable

_OF_A_KIND = {3: "three of a kind", 4: "four of a kind"}


def hold_name(cards: Sequence[Card], paytable: Paytable) -> str:
    """Return what players call some held cards, such as "high pair" or "4 to a flush"."""
    if len(cards) == HAND_SIZE:
        return paytable.line_labels[line_finder(paytable, MAX_COINS)(cards)].lower()
    naturals = [card for card in cards if not is_wild(card, paytable.deuces_wild)]
    ranks, wilds = sorted(map(rank_of, naturals)), len(cards) - len(naturals)
    if not ranks:
        return f"{wilds} wild card{'s' * (wilds > 1)}" if wilds else "no cards"
    if len(set(ranks)) < len(ranks):
        return _matched(ranks, wilds, paytable)
    suited = len(set(map(suit_of, naturals))) == 1
    if len(cards) == 1:
        return f"lone {_spelled(ranks)}"
    if suited and ranks[0] >= TEN:
        short = not wilds and len(cards) == 2
        return f"suited {_spelled(ranks)}" if short else f"{len(cards)} to a royal"
    if ranks[0] > TEN and len(cards) < HAND_SIZE - 1 and not wilds:
        return f"{len(cards)} unsuited high cards"
    aces_low = sorted(-1 if rank == ACE else rank for rank in ranks)
    in_reach = any(each[-1] - each[0] < HAND_SIZE for each in (ranks, aces_low))
    goal = " ".join(["straight"] * in_reach + ["flush"] * suited)
    return f"{len(cards)} to a {goal}" if goal else f"{len(cards)} unmatched cards"


def _matched(ranks: list[int], wilds: int, paytable: Paytable) -> str:
    """Return the name of a hold in which some rank comes more than once."""
    (rank, count), *others = Counter(ranks).most_common()
    if others and others[0][1] == 2:
        return "two pair"
    if count + wilds in _OF_A_KIND:
        name = _OF_A_KIND[count + wilds]
    elif "high_pair" not in paytable.line_names:
        name = "pair"
    else:
        name = "high pair" if rank >= RANKS.index(paytable.min_pair) else "low pair"
    return f"{name} with a kicker" if others else name


def _spelled(ranks: list[int]) -> str:
    return "-".join(RANKS[rank].replace("T", "10") for rank in ranks)
