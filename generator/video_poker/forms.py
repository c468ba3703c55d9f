"""Lists every form of five cards with its suit class. All paytables share them."""

from itertools import combinations, combinations_with_replacement, permutations
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ...schemas.cards import JOKER, RANK_COUNT, SUIT_COUNT, spell
from ...schemas.tables import Recipe
from ...schemas.video_poker.model.forms import DEUCE_DIGIT, JOKER_DIGIT, SUIT_PATTERNS
from ...schemas.video_poker.model.hands import HAND_SIZE, HOLD_COUNT, SUIT_MASK
from ...schemas.video_poker.model.paytable import MAX_JOKERS
from ...schemas.video_poker.tables.layout import FORMS
from ..kernels import Int8Array, Int64Array, shared
from ..solvers import Solution
from .suit_classes import deck_with

_JOKER_RANK = JOKER_DIGIT - DEUCE_DIGIT
_ARRANGEMENTS = np.array(list(permutations(range(HAND_SIZE))))
"""[arrangement, position]: where in a form each card of the canonical hand lies."""

FORM_MASKS = (1 << _ARRANGEMENTS) @ (np.arange(HOLD_COUNT) >> np.arange(HAND_SIZE)[:, None] & 1)
"""[arrangement, hold mask]: a hold of the canonical hand, as a mask over a form's cards."""


class Forms(NamedTuple):
    """The forms that one deck can deal. Each array is [form]."""

    ranks: Int64Array
    patterns: Int64Array
    """The form's place in `SUIT_PATTERNS`."""
    classes: Int64Array
    """The form's place in the deck's `hand_keys`."""
    arrangements: Int64Array
    """The form's row of `FORM_MASKS`."""
    cards: Int8Array
    """[form, place]: five cards that have the form, in its order."""


def forms_with(jokers: int) -> Forms:
    """Return the forms of a deck with so many jokers, in the order of their jokers and ranks."""
    forms = _all_forms()
    count = np.count_nonzero(forms.classes < len(deck_with(jokers).hand_keys))
    return Forms(*(column[:count] for column in forms))  # type: ignore[arg-type]


def solve(recipe: Recipe) -> Solution:
    """Return the rows of `FORMS`."""
    forms, deck = forms_with(MAX_JOKERS), deck_with(MAX_JOKERS)
    is_repeat = np.ones(len(forms.classes), bool)
    is_repeat[np.unique(forms.classes, return_index=True)[1]] = False
    names = np.array([f"{spell(card)} " for card in range(JOKER + 1)], "S3")
    hands = np.char.rstrip(names[deck.cards].view(f"S{3 * HAND_SIZE}").ravel())
    suitings = deck.hand_weights // np.where(deck.hand_keys >> JOKER == 1, MAX_JOKERS, 1)
    places = pa.array(["".join(map(str, each)) for each in _ARRANGEMENTS + 1])
    columns = {
        "ranks": forms.ranks,
        "pattern": forms.patterns,
        "key": deck.hand_keys[forms.classes],
        "places": places.take(forms.arrangements),
        "hand": pa.array(hands[forms.classes], mask=is_repeat),
        "suitings": suitings[forms.classes],
    }
    return {FORMS: columns}


@shared
def _all_forms() -> Forms:
    ranks, suits, patterns = _possible_hands()
    is_joker = ranks == _JOKER_RANK
    bits = np.where(is_joker, 0, 1 << RANK_COUNT * suits + ranks).sum(axis=1)
    masks = bits[:, None] >> RANK_COUNT * np.arange(SUIT_COUNT) & SUIT_MASK
    keys = np.sort(masks, axis=1) @ (1 << RANK_COUNT * np.arange(SUIT_COUNT))
    keys |= is_joker.sum(axis=1) << JOKER
    cards = np.where(is_joker, JOKER, RANK_COUNT * suits + ranks)
    # As `canonical_order` does, sort by the suit's mask and then by card, with the jokers last.
    suit_masks = np.where(is_joker, SUIT_MASK + 1, bits[:, None] >> RANK_COUNT * suits & SUIT_MASK)
    places = np.argsort(suit_masks * (JOKER + 1) + cards, axis=1, kind="stable")
    digits = 16 ** np.arange(HAND_SIZE)[::-1]
    return Forms(
        (ranks + DEUCE_DIGIT) @ digits,
        patterns,
        np.searchsorted(deck_with(MAX_JOKERS).hand_keys, keys),
        np.searchsorted(_ARRANGEMENTS @ digits, places @ digits),
        cards.astype(np.int8),
    )


def _possible_hands() -> tuple[Int64Array, Int64Array, Int64Array]:
    """Return each form's ranks and suits, as [form, place], and its place in `SUIT_PATTERNS`."""
    ranks = np.array(
        [
            (*natural, *[_JOKER_RANK] * jokers)
            for jokers in range(MAX_JOKERS + 1)
            for natural in combinations_with_replacement(range(RANK_COUNT), HAND_SIZE - jokers)
        ]
    )
    suits = np.array([[sorted(set(each)).index(first) for first in each] for each in SUIT_PATTERNS])
    is_joker = ranks == _JOKER_RANK
    is_possible = is_joker[:, -1:] | (suits.max(axis=1) < SUIT_COUNT)  # [ranks, pattern]
    for one, other in combinations(range(HAND_SIZE), 2):
        is_suited = suits[:, one] == suits[:, other]
        is_twice = (ranks[:, [one]] == ranks[:, [other]]) & is_suited
        is_possible &= np.where(is_joker[:, [other]], is_joker[:, [one]] == is_suited, ~is_twice)
    rows, patterns = np.nonzero(is_possible)
    return ranks[rows], suits[patterns], patterns
