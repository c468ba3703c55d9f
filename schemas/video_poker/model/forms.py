"""A hand's form, by which SQL finds its answer: its ranks, and which of its cards share a suit.

The cards are sorted by rank and then by suit. Their ranks are then the digits of one hexadecimal
number, from 2 up to E for an ace and F for a joker. Their suit pattern gives, for each card, the
place of the first card of its suit, and the jokers count as a suit. So 2s 3h Ts Js Qs has the
ranks 0x23ABC and the pattern 01000.

A form takes DuckDB far less time to plan than a suit class does. A class may have several forms,
since the order within a pair depends on the suits.
"""

from itertools import product

from .hands import HAND_SIZE

DEUCE_DIGIT, JOKER_DIGIT = 0x2, 0xF

SUIT_PATTERNS = tuple(
    firsts
    for firsts in product(*(range(place + 1) for place in range(HAND_SIZE)))
    if all(firsts[first] == first for first in firsts)
)
"""The 52 suit patterns. A pattern is stored as its place here, and a set of them as those bits."""
