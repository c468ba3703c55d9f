"""Typst's own fonts draw alike on every machine, so the system's are only a last resort."""

import re
from functools import cache, lru_cache

import typst

from ....schemas.errors import warn

_PROBE = b"#set page(width: auto, height: auto)\n#sys.inputs.letters"
_IN_NO_FONT = "\U0010fffd"


def fonts_for(text: str) -> typst.Fonts:
    return _fonts_with("".join(sorted(letter for letter in set(text) if not letter.isascii())))


@lru_cache
def _fonts_with(letters: str) -> typst.Fonts:
    """Cached, so that a sheet saved in several formats warns once."""
    # Typst reports no missing letter, but draws the same box for each.
    if _glyphs(letters).isdisjoint(_glyphs(_IN_NO_FONT)):
        return _fonts(system=False)
    warn(
        "Typst's own fonts lack some letters of this sheet, so it depends on the installed fonts. "
        "If they print as boxes, install a font that has them or save the sheet as HTML."
    )
    return _fonts(system=True)


def _glyphs(letters: str) -> set[bytes]:
    svg = typst.compile(
        _PROBE, font_paths=_fonts(system=False), format="svg", sys_inputs={"letters": letters}
    )
    return set(re.findall(rb'<symbol id="([^"]+)"', svg))


@cache
def _fonts(*, system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)
