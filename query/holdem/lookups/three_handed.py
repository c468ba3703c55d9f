"""Three-handed push or fold, with each of its six spots under a name."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from ....schemas.holdem.model.push_fold import THREE_HANDED_NAMES
from .table_play import SpotRange, TablePushFold


@dataclass(frozen=True, kw_only=True, slots=True)
class ThreeHandedPushFold(TablePushFold):
    """The `TablePushFold` of the button, the small blind and the big blind."""

    ranges: Mapping[str, SpotRange]
    """The range of each spot.

    The keys are `button_push`, `sb_push`, `sb_call`, `bb_call_sb`, `bb_call_button` and
    `bb_overcall`.
    """


def with_named_spots(play: TablePushFold) -> ThreeHandedPushFold:
    """Return the play of three players with its `ranges`."""
    ranges = dict(zip(THREE_HANDED_NAMES.values(), play.spots, strict=True))
    return ThreeHandedPushFold(
        **{it.name: getattr(play, it.name) for it in fields(play)}, ranges=ranges
    )
