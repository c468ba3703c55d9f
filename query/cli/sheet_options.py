"""The options of commands that can write a printable sheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeAlias

from ...schemas.support.arguments import as_path
from ...schemas.support.errors import InputError
from ..output.files import check_target, format_of
from .commands import option
from .providers import Shared

if TYPE_CHECKING:
    from ..output.sheets.sheet import Sheet


class SheetRequest(NamedTuple):
    """The values of `--out`, `--paper` and `--title`."""

    out: Path | None
    paper: str | None
    title: str | None

    def write(self, make: Callable[..., "Sheet"], *other_formats: str) -> None:
        """Save the sheet that `make(title=...)` returns, if `--out` was given.

        `other_formats` are endings that the command writes itself, for a refusal to list.
        """
        if self.out is None:
            return
        from ..output.sheets.sheet import FORMATS

        format_of(self.out, (*FORMATS, *other_formats))
        make(title=self.title).save(self.out, paper=self.paper)

    def check(self) -> None:
        """Refuse a sheet that could not be written, before a long answer is worked out."""
        if self.out is not None:
            from ..output.sheets.sheet import FORMATS

            check_target(self.out, FORMATS)

    def refuse_layout(self, written: str) -> None:
        """Refuse `--paper` and `--title`, since the file that is `written` is not a sheet."""
        if (self.paper, self.title) != (None, None):
            raise InputError(f"--paper and --title are for a sheet, not for {written}.")


_option = partial(option, panel="Sheet")


def _request(
    out: Annotated[
        Path | None, _option("FILE", "A .pdf, .png, .svg, .html or .md; a card's .txt.")
    ] = None,
    paper: Annotated[str | None, _option("SIZE", "a4 (the default), letter or wallet.")] = None,
    title: Annotated[str | None, _option("TEXT", "The sheet's title.")] = None,
) -> SheetRequest:
    if out is None and (paper, title) != (None, None):
        raise InputError("--paper and --title are for a sheet. Add --out FILE.")
    return SheetRequest(out and as_path(out, "--out"), paper, title)


SheetOptions: TypeAlias = Annotated[SheetRequest, Shared(_request)]
