"""Typst's own fonts draw alike on every machine, so the system's are only a last resort."""

import re
from functools import lru_cache

from ....schemas.support.notes import note
from .compiler import compiled

_PROBE = b"#set page(width: auto, height: auto)\n#sys.inputs.letters"
_IN_NO_FONT = "\U0010fffd"


def needs_system_fonts(text: str) -> bool:
    return _lacks_any("".join(sorted(letter for letter in set(text) if not letter.isascii())))


@lru_cache
def _lacks_any(letters: str) -> bool:
    """The answer is cached, so that a sheet that is saved in several formats warns once."""
    # Typst reports no missing letter, but draws the same box for each.
    if _glyphs(letters).isdisjoint(_glyphs(_IN_NO_FONT)):
        return False
    note(
        "Typst's own fonts lack some letters of this sheet, so it depends on the installed fonts. "
        "If they print as boxes, install a font that has them or save the sheet as HTML."
    )
    return True


@lru_cache
def _glyphs(letters: str) -> set[bytes]:
    return set(re.findall(rb'<symbol id="([^"]+)"', compiled(_PROBE, "svg", {"letters": letters})))
