"""The words that explain a card: how to use it, and what each of its terms means."""

import re
from collections.abc import Iterable

from ..sequences import SequenceBonus
from .patterns import Prefer
from .rules import CardRules
from .shorthand import Shorthand
from .words import Wording, either

_ALWAYS, _NEVER = "^", "(?!)"
_Entries = dict[str, tuple[str, str]]
"""Each term and its meaning, by the regular expression that finds the term in a card's text."""


def instruction(wording: Wording, card: CardRules) -> str:
    """Return the sentences that tell a player how to use a card."""
    chooses = any(line.prefer in (Prefer.LOWEST, Prefer.HIGHEST) for line in card.lines)
    wild = wording.wild
    unless = ", unless it says otherwise" * any(line.bare for line in card.lines)
    start = f"In the section for your {wild}s, play" if wild else "Play"
    return (
        f"{start} the lowest-numbered line that fits, even if it breaks up a paying hand. "
        f"Keep only {wild and f'the {wild}s and '}the cards that it names{unless}. "
        f"If it fits in two ways, take either{' unless it says which' * chooses}."
    ) + " Then check its notes." * bool(card.footnotes)


def legend(texts: Iterable[str], wording: Wording, bonus: SequenceBonus | None) -> dict[str, str]:
    """Return the meaning of each term that occurs in some lines and footnotes."""
    text, is_short = "\n".join(texts), isinstance(wording, Shorthand)
    both_ways = ", or all as in A-K-Q-J-10" if bonus and bonus.reversible else ""
    sequence = f"All your royal cards of that suit lie in their places of 10-J-Q-K-A{both_ways}."
    entries = (_of_shorthand if is_short else _of_words)(wording, sequence)
    return dict(entry for key, entry in entries.items() if re.search(key, text, re.M))


def _of_words(wording: Wording, sequence: str) -> _Entries:
    wild, high = wording.wild, wording.high and either(wording.high)
    ignoring = f" Leave {wild}s out of it." if wild else ""
    counting = (
        'They stand for any card, and count toward the 4 of "4 to a flush" or "four of a kind". '
        "Ignore them when you check ranks, gaps, suits and discards."
    )
    return {
        _ALWAYS if wild else _NEVER: (f"{wild}s", counting),
        "[Ww]ild royal": ("wild royal", f"A-K-Q-J-10 of one suit, made with a {wild}."),
        "[Hh]igh (card|pair)|[Ll]ow pair": (
            "high card",
            f"{high}. A pair of these is a high pair; any other pair is low.",
        ),
        r"\d\+ high": ("1+ high cards", "At least 1 of the cards that you keep. A low ace counts."),
        r"(?<![,+] )\d high cards": ("2 high cards", "Of different ranks, in any suits."),
        "kicker": ("kicker", "One more card, of another rank. If you have two, keep just one."),
        "to a royal": ("to a royal", "Cards of one suit, all 10 or higher."),
        "[Ss]uited": ("suited", "Of one suit."),
        r"\w-\w": ("K-10, K-Q-J", "Just those cards."),
        "to an? (open |inside )?straight flush": (
            "to a straight flush",
            "Cards of one suit that fit in one straight. The ace is high or low.",
        ),
        "to a flush": ("to a flush", "Cards of one suit."),
        "to an? (open |inside )?straight(?! flush)": (
            "to a straight",
            "Cards of different ranks that fit in one straight. The ace is high or low.",
        ),
        "open|inside": ("open", "Ranks in a row, without an ace."),
        "inside": ("inside", "Not open."),
        "gap": (
            "gap",
            f"Each missing rank: 5-6-8 has one gap, and 5-6-9 has two.{ignoring}",
        ),
        "none (below|above)": (
            "none below, none above",
            "Of the cards named. An ace counts as 1 in a draw to the lowest straight.",
        ),
        "discarding": (
            "discarding",
            f"Here you do throw the {wild} away, and it does not count toward the line's cards.",
        ),
        "in sequence": ("in sequence", sequence),
        "(lowest|highest) first": (
            "lowest first, highest first",
            "Which hold to take if several fit. Compare their top cards, then the next.",
        ),
        "instead": (
            "notes",
            "A note is only for its own line, and for the hold that it starts with. Use the first "
            "that fits. One discard may meet two conditions.",
        ),
        "the hand has": ("the hand has", "Among all five cards."),
        "(?<!straight )flush penalt": ("flush penalty", "A discard of the hold's suit."),
        "straight penalt": (
            "straight penalty",
            "A discard of a rank that the hold lacks, and that fits in one straight with all "
            "its cards, ace high or low. Each such card counts.",
        ),
        "straight flush penalt": (
            "straight flush penalty",
            "A discard of the hold's suit that fits in a straight with it.",
        ),
    }


def _of_shorthand(wording: Wording, sequence: str) -> _Entries:
    wild, high = wording.wild, wording.high and either(wording.high)
    return {
        _ALWAYS if wild else _NEVER: (
            "W",
            f"Each {wild}. It is any card, and one of the 4 in SF4. Small letters and 5+ speak "
            "only of the other cards kept.",
        ),
        r"W\+": ("W+6/7", f"Keep the {wild} and one 6 or 7."),
        r"(RF|SF|FL|ST)\d": (
            "RF, SF, FL, ST",
            "Royal (suited 10 to A), straight flush, flush, straight. The number is how many "
            "cards of it to keep; gaps are fine, and an ace is high or low.",
        ),
        r"\w, \w|/": ("Comma, slash", "Or."),
        "WR5": ("WR5", "Wild royal."),
        "NSF5": ("NSF5", "Natural straight flush."),
        "Trips|Quads": ("Trips, Quads", "Three; four of a kind."),
        "Quints": ("Quints", "Five of a kind."),
        "FH": ("FH", "Full house."),
        "2P": ("2P", "Two pair."),
        "[HL]P": ("HP, LP", f"A pair of {high}; any other pair."),
        r"\bH+s?\b": ("H", f"Each H is a {high}; no two of one rank."),
        r"(?<![SN])T(?!rips)": ("T", "10."),
        r"\b[2-9TJQKAH]{2,4}s\b": ("JTs", "Of one suit; without s, any suits."),
        r"(\w)\1 to": ("777 to 999", "Three 7s, 8s or 9s."),
        "xx": ("xxx", "Any three of a kind."),
        r" \+ ": ("AAA + 3/4", "Any set before the +, and one card of those after it."),
        r"\d[oi]\b": ("ST4o", "Open: in a row, no ace."),
        r"\di\b": ("ST4i", "Inside: not open."),
        "g0": ("g0", "In a row."),
        "g[1-9]": ("g1, g2", "At most 1, 2 ranks missing inside."),
        r"\bh\d": ("h1, h2", f"At least 1, 2 of those kept are {high}."),
        r"\bw([2-9TJQKA]|Jk)\b": ("wA", "One of the cards named is an ace."),
        r"\bno([2-9TJQKA]|Jk)\b": ("noA", "Keep no ace."),
        "noW": ("noW", "Discard the wild cards."),
        r" \w\+( |$)": ("5+", "All kept are 5 or higher (no ace as a 1)."),
        "≤": ("≤Q", "All kept are Q or lower (or an ace as a 1)."),
        r"(?<!\+) \w to \w( |$)": ("5 to J", "All kept are from 5 to J."),
        "seq": ("seq", sequence),
        r"\b(lo|hi)\b": ("lo, hi", "Of several, take the lowest; the highest."),
        "→": (
            "X (…) → Y (…)",
            "If the line gives X and you have Y, hold Y, provided that the discards of each are "
            "as its brackets say. Use the first note that fits.",
        ),
        r"\bs?[fs]p\b": (
            "fp, sp, sfp",
            "A discard of the hold's suit; of a new rank that fits a straight with it; both.",
        ),
        r"[( /]\ws[,)]": ("9s", "A discarded 9 of the hold's suit."),
    }
