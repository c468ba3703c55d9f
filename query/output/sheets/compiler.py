"""The one place that calls Typst. It imports little, as a forked child runs it in a new process."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

import typst

from ....schemas.support.forks import call_using

TypesetFormat: TypeAlias = Literal["pdf", "png", "svg"]


def compiled(
    source: Path | bytes,
    kind: TypesetFormat,
    inputs: Mapping[str, str],
    *,
    ppi: int | None = None,
    system_fonts: bool = False,
) -> bytes:
    """Return a Typst document as a PDF, PNG or SVG.

    `inputs` become its `sys.inputs`, and `ppi` is the resolution of a PNG. With `system_fonts`,
    installed fonts are used too, and take the place of Typst's own fonts of the same name.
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
    return typst.compile(source, font_paths=fonts, format=kind, ppi=ppi, sys_inputs=inputs)


@cache
def _fonts(*, system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)
