"""Plays a hand from a card's printed words and its legend. It shares no code with the cards."""

import re
from itertools import combinations

from oddsbook.query.video_poker.slow import RANKS, STRAIGHTS, line_finder

NAMES = {"10": "T", "ten": "T", "jack": "J", "queen": "Q", "king": "K", "ace": "A"}


def ranks_in(words):
    named = re.findall(r"10|\b(?:[2-9JQKA]|ten|jack|queen|king|ace)(?=s?\b)", words)
    ranks = [NAMES.get(name, name) for name in named]
    return RANKS[RANKS.index(ranks[0]) : RANKS.index(ranks[1]) + 1] if " to " in words else ranks


def allowed_holds(texts, hand, paytable):
    """The first of one section's lines that fits, and the holds that it allows."""
    for text in texts:
        every_hold = (held for size in range(6) for held in combinations(hand, size))
        words, _, preference = text.rpartition(" + ")[2].partition(" (")
        holds = [held for held in every_hold if fits(words, held, hand, paytable)]
        if holds and preference.endswith("first)"):
            heights = {
                held: sorted(
                    (RANKS.index(c[0]) for c in held if not is_wild(c, paytable)), reverse=True
                )
                for held in holds
            }
            wanted = (min if preference.startswith("lowest") else max)(heights.values())
            holds = [held for held in holds if heights[held] == wanted]
        if holds:
            return text, holds
    raise AssertionError(f"No line fits {hand}")


def is_wild(card, paytable):
    return card == "Jk" or (paytable.deuces_wild and card[0] == "2")


def fits(words, held, hand, paytable):
    cards = [card for card in held if not is_wild(card, paytable)]
    ranks, suited = [card[0] for card in cards], len({card[1] for card in cards}) <= 1
    if "without the" in words:
        return len(held) == len(cards) == 4 and suited and set(ranks) <= set("TJQKA")
    if any(is_wild(card, paytable) and card not in held for card in hand) or (
        held.count("Jk") < hand.count("Jk")
    ):
        return False
    if words.endswith("or better") or words in ("Any paying hand", "Royal flush"):
        return is_the_winner(words, held, ranks, hand, paytable)
    kind, *clauses = re.split(r", (?=no|at |more|with|in seq|\d\+? high)", words)
    high = RANKS[RANKS.index(paytable.min_pair) :]
    return is_the_kind(kind, len(held), ranks, suited, high) and all(
        meets(clause, "straight" in kind, held, ranks, high) for clause in clauses
    )


def is_the_winner(words, held, ranks, hand, paytable):
    pays = dict(zip(paytable.line_names, paytable.pays(5), strict=True))
    labels = dict(zip(paytable.line_labels, paytable.pays(5), strict=True))
    line = line_finder(paytable, 5)(tuple(hand))
    if not pays[line] or pays[line] < labels.get(words.removesuffix(" or better").rstrip(","), 0):
        return False
    size = {
        "high_pair": 2,
        "two_pair": 4,
        "three_of_a_kind": 3,
        "four_of_a_kind": 4,
        "four_deuces": 4,
    }
    if "/" in line or line.partition(":")[0] not in size:
        return len(held) == 5
    if line == "two_pair":
        return sorted(map(ranks.count, ranks)) == [2] * 4
    is_high = line != "high_pair" or all(
        RANKS.index(r) >= RANKS.index(paytable.min_pair) for r in ranks
    )
    return len(held) == size[line.partition(":")[0]] and len(set(ranks)) <= 1 and is_high


def is_the_kind(kind, size, ranks, suited, high):
    distinct = len(set(ranks)) == len(ranks)
    straights = sum(set(ranks) <= each for each in STRAIGHTS) * distinct
    lower = kind.lower()
    if lower.startswith(("nothing", "just the")):
        return not ranks
    if draw := re.fullmatch(r"(\d) to an? (.*)", kind):
        goals = {
            "royal": suited and set(ranks) <= set("TJQKA"),
            "straight flush": suited and straights,
            "flush": suited,
            "straight": straights,
            "open straight": straights == 2,
        }
        return size == int(draw[1]) and goals[draw[2]]
    if highs := re.fullmatch(r"(\d|[Oo]ne) (suited )?high cards?", kind):
        count = int(highs[1].lower().replace("one", "1"))
        return (
            len(ranks) == count
            and distinct
            and set(ranks) <= set(high)
            and (suited or not highs[2])
        )
    if "-" in kind:
        named = [sorted(ranks_in(each)) for each in re.findall(r"[\w-]+-\w+", kind)]
        return sorted(ranks) in named and (suited or not lower.startswith("suited"))
    if lower.startswith("one "):
        return len(ranks) == 1 and ranks[0] in ranks_in(kind[4:])
    if lower == "two pair":
        return sorted(map(ranks.count, ranks)) == [2] * 4
    words, _, kickers = kind.partition(" with ")
    count = 2 if "pair" in lower else 3 if lower.startswith("three") else 4
    main = max(ranks, key=ranks.count, default="")
    named = {"high pair": high, "low pair": RANKS.removesuffix(high)}.get(lower) or ranks_in(words)
    others = [rank for rank in ranks if rank != main]
    return (
        size - len(others) == count
        and len(others) == bool(kickers)
        and all(rank in ranks_in(kickers) for rank in others)
        and main in (named or RANKS)
    )


def meets(clause, is_straight, held, ranks, high):
    gaps = 6 - len(ranks) - sum(set(ranks) <= each for each in STRAIGHTS)
    highs = sum(rank in high for rank in ranks)
    low_ace = is_straight and set(ranks) <= set("A2345")
    values = [-1 if rank == "A" and low_ace else RANKS.index(rank) for rank in ranks]
    if least := re.fullmatch(r"(\d)\+? high cards?", clause):
        return highs >= int(least[1])
    if most := re.fullmatch(r"at most (\d) gaps?", clause):
        return gaps <= int(most[1])
    if clause.startswith("none"):
        limit = RANKS.index(ranks_in(clause)[0])
        return min(values) >= limit if "below" in clause else max(values) <= limit
    surpluses = {
        "no gaps": gaps == 0,
        "more high cards than gaps": highs > gaps,
        "no more gaps than high cards": gaps <= highs,
        "at most 1 more gap than high cards": gaps <= highs + 1,
    }
    if clause in surpluses:
        return surpluses[clause]
    has = "Jk" in held if clause.endswith("joker") else ranks_in(clause)[0] in ranks
    return has == clause.startswith("with")
