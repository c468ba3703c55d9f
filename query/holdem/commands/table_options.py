"""The options that describe a table's antes and blinds, for push or fold."""

from typing import Annotated, Any, NamedTuple, TypeAlias

from ....schemas.holdem.model.push_fold import SMALL_BLIND
from ....schemas.support.errors import InputError
from ...cli.commands import option
from ...cli.providers import Shared
from ..parsing.amounts import Blinds, parse_big_blinds, parse_blinds, parse_span


class Posting(NamedTuple):
    """What is posted before the cards, in big blinds."""

    ante: float
    bb_ante: float
    blinds: Blinds | None
    """The blinds in chips, if the other amounts were typed in chips."""

    @property
    def keywords(self) -> dict[str, Any]:
        """The amounts as `Holdem.push_fold_table` takes them."""
        small = self.blinds.small / self.blinds.big if self.blinds else SMALL_BLIND
        return {"ante": self.ante, "bb_ante": self.bb_ante, "small_blind": small}

    def stacks_in(self, text: str) -> tuple[float, float | None]:
        """Return the big blinds of `--stack`, and the other end if it is a span such as `2-20`."""
        if not (span := parse_span(text)):
            return parse_big_blinds(text, "--stack", self.blinds), None
        if self.blinds and "bb" not in text.lower():
            raise InputError(f"With --blinds, write a span of stacks as {text.strip()}bb.")
        return span


def _posting(
    ante: Annotated[str, option("AMOUNT", "What each player antes, like 0.1 or 12.5%.")] = "0",
    bb_ante: Annotated[str, option("AMOUNT", "What the big blind alone antes.")] = "0",
    blinds: Annotated[
        str | None, option("SMALL/BIG", "Like 400/800. Stacks and antes are then in chips.")
    ] = None,
) -> Posting:
    chips = None if blinds is None else parse_blinds(blinds)
    antes = parse_big_blinds(ante, "--ante", chips), parse_big_blinds(bb_ante, "--bb-ante", chips)
    return Posting(*antes, chips)


PostingOptions: TypeAlias = Annotated[Posting, Shared(_posting)]
Position: TypeAlias = Annotated[str | None, option("SEAT", "Only this seat, like CO, BTN or BB.")]
Facing: TypeAlias = Annotated[
    list[str] | None, option("SEATS", "Who is all in before that seat: one or two.")
]
