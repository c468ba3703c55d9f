"""What the trainer remembers besides the hands."""

from enum import StrEnum
from fractions import Fraction

from pydantic import BaseModel, ConfigDict, Field

from ....schemas.support.errors import InputError, listed, quoted
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import DEFAULT_GAME
from ..parsing.changes import PaytableChanges


class Mode(StrEnum):
    """The ways to play that `--mode` names."""

    WARN = "warn"
    COACH = "coach"
    NO_DRAW = "no-draw"
    DRILL = "drill"
    SLOW_AUTOPLAY = "slow-autoplay"
    FAST_AUTOPLAY = "fast-autoplay"

    @property
    def draws(self) -> bool:
        """Whether credits are at stake. A drill's deals are not fair ones, so they pay nothing."""
        return self not in (Mode.NO_DRAW, Mode.DRILL)

    @property
    def plays_itself(self) -> bool:
        return self in (Mode.SLOW_AUTOPLAY, Mode.FAST_AUTOPLAY)


class Settings(BaseModel):
    """The game, its changed pays and the player's preferences, as the history stores them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    game: str = DEFAULT_GAME
    """A game's id, or the absolute path of its file."""
    pay_list: str | None = None
    pays: dict[str, str] = {}
    min_pair: str | None = None
    coins: int = Field(default=MAX_COINS, ge=1, le=MAX_COINS)
    credits: Fraction = Fraction(1000)
    mode: Mode = Mode.WARN
    sound: bool = True
    monochrome: bool = False

    @property
    def changes(self) -> PaytableChanges:
        return {"pay_list": self.pay_list, "pays": self.pays, "min_pair": self.min_pair}

    def but(self, **changed: object) -> "Settings":
        """Return a copy with some settings changed."""
        return self.model_copy(update=changed)


def parse_mode(text: str) -> Mode:
    """Return the mode that `--mode` names, and refuse any other text."""
    try:
        return Mode(text.strip().lower().replace("_", "-"))
    except ValueError:
        raise InputError(f"There is no mode {quoted(text)}. Choose {listed(Mode)}.") from None
