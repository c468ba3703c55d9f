"""Plays a hand from a card's printed words and its legend. It shares no code with the cards."""

import re
from itertools import combinations, combinations_with_replacement

RANKS = "23456789TJQKA"
STRAIGHTS = [set(("A" + RANKS)[at : at + 5]) for at in range(10)]
NAMES = {"10": "T", "ten": "T", "jack": "J", "queen": "Q", "king": "K", "ace": "A"}
CLAUSE = r", (?=no |none|at most|with an? |in seq|discarding|\d\+? high)"


def ranks_in(words):
    """Of a list such as "2s to 6s or aces"."""
    found = ""
    for part in re.split(", | or ", words):
        named = re.findall(r"10|\b(?:[2-9JQKA]|ten|jack|queen|king|ace)(?=s?\b)", part)
        ends = [RANKS.index(NAMES.get(name, name)) for name in named]
        found += RANKS[ends[0] : ends[-1] + 1] if ends else ""
    return found


def hands_made_by(ranks, suited, wilds):
    """The names of the hands that take just these cards."""
    if len(ranks) + wilds < 5:
        sets = {3: {"three of a kind"}, 4: {"four of a kind"}} if len(set(ranks)) == 1 else {}
        is_two_pair = sorted(map(ranks.count, ranks)) == [2] * 4
        return {"two pair"} if is_two_pair else sets.get(len(ranks) + wilds, set())
    names = {"flush"} if suited else set()
    for stand_ins in combinations_with_replacement(RANKS, wilds):
        five = [*ranks, *stand_ins]
        tests = {
            "five of a kind": len(set(five)) == 1,
            "full house": sorted(map(five.count, set(five))) == [2, 3],
            "straight": set(five) in STRAIGHTS,
            "straight flush": suited and set(five) in STRAIGHTS,
            "natural straight flush": suited and set(five) in STRAIGHTS and not wilds,
            "wild royal" if wilds else "royal flush": suited and set(five) == set("TJQKA"),
        }
        names |= {name for name, passes in tests.items() if passes}
    return names


class CardReader:
    def __init__(self, card, deuces_wild):
        self.card, self.deuces_wild = card, deuces_wild
        self.high = ranks_in(card.legend.get("high card", "").partition(".")[0])

    def play(self, hand):
        """The first line that fits, and the holds that it and its footnotes allow."""
        wilds = str(len(hand) - len(self.naturals(hand)) or "No")
        for rule in self.card.rules:
            if rule.section.split(" ")[0] in ("", wilds) and (holds := self.holds(rule.text, hand)):
                notes = [self.card.exceptions[number - 1].text for number in rule.footnotes]
                return rule, {last for held in holds for last in self.changed(held, notes, hand)}
        raise AssertionError(f"No line fits {hand}")

    def naturals(self, cards):
        return [c for c in cards if c != "Jk" and not (self.deuces_wild and c[0] == "2")]

    def changed(self, held, notes, hand):
        for note in notes:
            usual, _, better = note[:-1].partition(": instead hold ")
            usual, *first = re.split(", if (?:its discards have|the hand has) ", usual)
            better = better.replace(", if you have it", "")
            better, *second = re.split("(?:, if| and) that hold's discards have ", better)
            if held in self.holds(usual, hand) and self.leaves(first, held, hand):
                offered = self.holds(better, hand)
                if holds := [each for each in offered if self.leaves(second, each, hand)]:
                    return holds
        return [held]

    def leaves(self, conditions, held, hand):
        kept, discards = self.naturals(held), [c for c in self.naturals(hand) if c not in held]
        ranks, suits = {card[0] for card in kept}, {card[1] for card in kept}
        for each in re.split(",? and ", conditions[0]) if conditions else ():
            amount, what = re.fullmatch("(an?|no|two|at most one) (.*)", each).groups()
            cards = discards
            if "flush" in what or "of its suit" in what:
                cards = [card for card in cards if suits == {card[1]}]
            if "straight" in what:
                reach = [s for s in STRAIGHTS if ranks and ranks <= s and len(ranks) == len(kept)]
                cards = [card for card in cards if card[0] in set().union(*reach) - ranks]
            elif "penalt" not in what:
                named = self.high if "high" in what else ranks_in(what)
                cards = [card for card in cards if card[0] in named]
            if len(cards) not in {"no": [0], "two": range(2, 6), "at most one": [0, 1]}.get(
                amount, range(1, 6)
            ):
                return False
        return True

    def holds(self, text, hand):
        every_hold = [held for size in range(6) for held in combinations(hand, size)]
        holds = [held for held in every_hold if self.fits(text, held, hand)]

        def height(held):
            return sorted((RANKS.index(card[0]) for card in self.naturals(held)), reverse=True)

        if holds and (text.endswith("first)") or "; " in text):
            measure = len if "; " in text else height
            wanted = (min if "lowest" in text else max)(map(measure, holds))
            return [held for held in holds if measure(held) == wanted]
        return holds

    def fits(self, text, held, hand):
        cards = self.naturals(held)
        ranks, suited = [card[0] for card in cards], len({card[1] for card in cards}) <= 1
        wilds = 0 if "discarding" in text else len(hand) - len(self.naturals(hand))
        sizes = list(map(int, re.findall(r"keep \w+ (\d)", text)))
        if len(held) - len(cards) != wilds or len(held) not in (sizes or [len(held)]):
            return False
        words = re.sub(r" \(.*?\)", "", text).rpartition(" + ")[2]
        if hands_made_by(ranks, suited, wilds) & set(re.split("[,;] | or ", words.lower())):
            return " + " not in text or not wilds
        kind, *clauses = re.split(CLAUSE, words)
        return self.is_a(kind, len(held), ranks, suited) and all(
            self.meets(clause, "straight" in kind, hand, ranks) for clause in clauses
        )

    def is_a(self, kind, size, ranks, suited):
        distinct, lower = len(set(ranks)) == len(ranks), kind.lower()
        if lower.startswith(("nothing", "just the")):
            return not ranks
        if draw := re.fullmatch(r"(\d) to an? (open )?(.*)", kind):
            straights = sum(set(ranks) <= each for each in STRAIGHTS) * distinct
            goals = {
                "royal": suited and set(ranks) <= set("TJQKA"),
                "straight flush": suited and straights,
                "flush": suited,
                "straight": straights,
            }
            return size == int(draw[1]) and goals[draw[3]] and (straights == 2 or not draw[2])
        if highs := re.fullmatch(r"(\d|one) (suited )?high cards?", lower):
            is_counted = len(ranks) == int(highs[1].replace("one", "1")) and distinct
            return is_counted and set(ranks) <= set(self.high) and (suited or not highs[2])
        if "-" in kind:
            named = [sorted(map(ranks_in, each.split("-"))) for each in re.findall(r"[\w-]+", kind)]
            return bool(ranks) and sorted(ranks) in named and (suited or "suited" not in lower)
        if lower.startswith("one "):
            return len(ranks) == 1 and ranks[0] in ranks_in(kind[4:])
        return self.is_a_set(kind, ranks)

    def is_a_set(self, kind, ranks):
        words, has_kicker, kickers = kind.partition(" with one ")
        found = re.fullmatch("(?i)(any |high |low |)(pair|three|four)(.*)", words)
        if not found or ("of a kind" in kind and not has_kicker and len(ranks) < 3):
            return False
        count = 2 + ["pair", "three", "four"].index(found[2].lower())
        low = [rank for rank in RANKS if rank not in self.high]
        named = {"high ": self.high, "low ": low}.get(found[1].lower()) or ranks_in(found[3])
        main = max(ranks, key=ranks.count, default="")
        others = [rank for rank in ranks if rank != main]
        return (
            (ranks.count(main), len(others)) == (count, bool(has_kicker))
            and all(rank in ranks_in(kickers) for rank in others)
            and main in (named or RANKS)
        )

    def meets(self, clause, is_straight, hand, ranks):
        low_ace = is_straight and set(ranks) <= set("A2345") and len(ranks) > 1
        values = [-1 if rank == "A" and low_ace else RANKS.index(rank) for rank in ranks]
        if least := re.fullmatch(r"(\d)\+? high cards?", clause):
            return sum(rank in self.high for rank in ranks) >= int(least[1])
        if most := re.fullmatch(r"(?:at most (\d)|no) gaps?", clause):
            return max(values) - min(values) + 1 - len(values) <= int(most[1] or 0)
        if clause.startswith("none"):
            limit = RANKS.index(ranks_in(clause))
            return min(values) >= limit if "below" in clause else max(values) <= limit
        if clause.startswith("discarding"):
            return True
        has = "Jk" in hand if clause.endswith("joker") else ranks_in(clause) in ranks
        return has == clause.startswith("with")
