"""The options of commands that can write a printable sheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeAlias

from ...schemas.support.arguments import as_path
from ...schemas.support.errors import InputError
from ..output.files import check_target, format_of
from .commands import Writes, option, switch
from .providers import Shared

if TYPE_CHECKING:
    from ..output.sheets.sheet import Sheet


class SheetRequest(NamedTuple):
    """The values of `--out`, `--paper`, `--title` and `--embed`."""

    out: Path | None
    paper: str | None
    title: str | None
    embed: bool

    def write(self, make: Callable[..., "Sheet"], *other_formats: str) -> None:
        """Save the sheet that `make(title=...)` returns, if `--out` was given.

        `other_formats` are endings that the command writes itself, for a refusal to list.
        """
        if self.out is None:
            return
        from ..output.sheets.collecting import collection
        from ..output.sheets.sheet import FORMATS, content_of

        format_of(self.out, (*FORMATS, *other_formats))
        sheet = make(title=self.title)
        if (bound := collection()) is None:
            sheet.save(self.out, paper=self.paper, embed=self.embed)
        else:
            bound.append(content_of(sheet))

    def check(self, *other_formats: str) -> None:
        """Refuse a file that could not be written, before a long answer is worked out."""
        if self.out is not None:
            from ..output.sheets.sheet import FORMATS

            check_target(self.out, (*FORMATS, *other_formats))

    def refuse_layout(self, written: str) -> None:
        """Refuse the options of a sheet, since the file that is `written` is not one."""
        if (self.paper, self.title, self.embed) != (None, None, False):
            raise InputError(f"{_FOR_A_SHEET}, not for {written}.")


_FOR_A_SHEET = "--paper, --title and --embed are for a sheet"
_option = partial(option, panel="Sheet")


def _request(
    out: Annotated[
        Path | None, Writes.A_PAGE, _option("FILE", "A .pdf, .png, .svg, .html or .md.")
    ] = None,
    paper: Annotated[
        str | None, _option("SIZE", "a4 (the default), letter, a5, 6x9 or wallet.")
    ] = None,
    title: Annotated[str | None, _option("TEXT", "The sheet's title.")] = None,
    embed: Annotated[
        bool,
        switch("--embed", "For your own page: an HTML fragment, or cut to its content.", "Sheet"),
    ] = False,
) -> SheetRequest:
    if out is None and (paper, title, embed) != (None, None, False):
        raise InputError(f"{_FOR_A_SHEET}. Add --out FILE.")
    return SheetRequest(out and as_path(out, "--out"), paper, title, embed)


SheetOptions: TypeAlias = Annotated[SheetRequest, Shared(_request)]
