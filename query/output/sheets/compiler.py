"""The one place that calls Typst. It imports little, as a forked child runs it in a new process."""

from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, TypeAlias

import typst

from ....schemas.support.forks import call_using

TypesetFormat: TypeAlias = Literal["pdf", "png", "svg"]
_USUAL_FONTS = ("DejaVu Sans", "Libertinus Serif")


def compiled(
    source: Path | bytes,
    kind: TypesetFormat,
    inputs: Mapping[str, str],
    *,
    ppi: int | None = None,
    system_fonts: bool = False,
) -> bytes:
    """Return a Typst document as a PDF, PNG or SVG.

    `inputs` become its `sys.inputs`, where `fonts` lists the fonts to try, a line each. `ppi` is
    the resolution of a PNG. With `system_fonts`, installed fonts are used too, and take the place
    of the usual fonts of the same name.
    """
    return call_using("typst", _compile, source, kind, dict(inputs), ppi, system_fonts)


def _compile(
    source: Path | bytes,
    kind: TypesetFormat,
    inputs: dict[str, str],
    ppi: int | None,
    system_fonts: bool,
) -> bytes:
    fonts = _fonts(system=system_fonts)
    # Typst's own fallback could take matplotlib's Last Resort, which has a box for every letter.
    others = (name for name in fonts.families() if not name.startswith(("Last Resort", "cm")))
    inputs["fonts"] = "\n".join(dict.fromkeys([*_USUAL_FONTS, *others]))
    return typst.compile(source, font_paths=fonts, format=kind, ppi=ppi, sys_inputs=inputs)


@cache
def _fonts(*, system: bool) -> typst.Fonts:
    """Return Typst's fonts and matplotlib's, whose DejaVu Sans the sheets share with the plots."""
    package = find_spec("matplotlib")  # Importing it would take longer than most sheets do.
    assert package
    folder = Path(str(package.origin)).parent / "mpl-data" / "fonts" / "ttf"
    return typst.Fonts(include_system_fonts=system, font_paths=[folder])
