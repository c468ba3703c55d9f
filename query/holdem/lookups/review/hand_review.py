"""Goes through hand histories one hand at a time, and keeps only what it finds."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import fsum
from pathlib import Path

from .....schemas.support.errors import InputError, quoted, suggestion
from ....storage.store import Store
from ...parsing.histories.files import Unread, hands_in, history_files
from ...parsing.histories.ledger import ReadHand
from ..matchups import Matchups
from .all_ins import all_in_of
from .decisions import decision_of
from .results import AllInResult, GradedDecision, HandReview, SkippedHand


def review(
    store: Store, matchups: Matchups, paths: Sequence[Path], player: str | None
) -> HandReview:
    """Return the review of `player`, or with None of the player to whom each hand was dealt."""
    hands = played = 0
    all_ins, decisions = list[AllInResult](), list[GradedDecision]()
    skipped, last_names = list[SkippedHand](), list[str]()
    for hand in _distinct_hands(paths, skipped):
        hands, last_names = hands + 1, hand.history.names
        if (name := hand.dealt_to if player is None else player) in last_names:
            played, seat = played + 1, last_names.index(name)
            all_ins += filter(None, [all_in_of(hand, seat, matchups)])
            decisions += filter(None, [decision_of(hand, seat, store)])
    if not hands and all(each.hand_id == Path(each.file).name for each in skipped):
        raise InputError(f"Found no hand to review. {skipped[0].file}: {skipped[0].reason}")
    if hands and not played and player is not None:
        raise InputError(f"No hand has a player {quoted(player)}.{suggestion(player, last_names)}")
    return HandReview(
        hands=hands,
        played=played,
        won_bb=fsum(each.won / each.big_blind for each in all_ins),
        expected_bb=fsum(each.expected / each.big_blind for each in all_ins),
        cost=fsum(each.cost for each in decisions),
        all_ins=tuple(sorted(all_ins, key=lambda each: each.time)),
        decisions=tuple(sorted(decisions, key=lambda each: (-each.cost, each.time))),
        skipped=tuple(skipped),
    )


def _distinct_hands(paths: Sequence[Path], skipped: list[SkippedHand]) -> Iterator[ReadHand]:
    """Yield each hand once, though exports may overlap, and add the others to `skipped`."""
    seen: set[int] = set()
    for file in history_files(paths):
        for hand in hands_in(file):
            if isinstance(hand, Unread):
                reason = hand.reason
            elif (key := _identity(hand)) in seen:
                reason = "It was read already."
            else:
                seen.add(key)
                yield hand
                continue
            skipped.append(SkippedHand(hand_id=hand.hand_id, reason=reason, file=str(file)))


def _identity(hand: ReadHand) -> int:
    """Return a number that tells hands apart. Different events may number their hands alike."""
    history = hand.history
    cards = *history.board, *chain.from_iterable(history.holes.values())
    return hash((hand.hand_id, hand.time, *history.names, *history.stacks, *history.preflop, cards))
