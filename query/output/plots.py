"""Styles and saves every plot. This module loads matplotlib, so import it only to draw one."""

import io
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .files import PLOT_FORMATS, format_of, save_file
from .sheets.collecting import collection
from .sheets.model import Content

# The colours differ in lightness too, for greyscale and for colour-blind readers.
BLUE, ORANGE, GREY = "#0b5394", "#e69f00", "#666666"

_STYLE: dict[str, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.grid": True,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 10,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "svg.hashsalt": "oddsbook",  # The same plot gives the same bytes.
    "text.parse_math": False,  # A $ is money, or a user's text.
}
_NO_DATES: dict[str, dict[str, Any]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
_SUBTITLE_LETTERS = 100


@contextmanager
def plotting(path: Path, title: str, subtitle: str) -> Iterator[Axes]:
    """Yield axes to draw on, and then save the plot in the format of the file's extension.

    A booklet takes the plot instead, and sets its titles as it does those of a sheet.
    """
    bound = collection()
    kind = format_of(path, PLOT_FORMATS) if bound is None else "svg"
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(8, 4.8), dpi=150, layout="constrained")
        axes = figure.subplots()
        if bound is None:
            _add_titles(figure, axes, title, subtitle)
        yield axes
        image = io.BytesIO()
        figure.savefig(image, format=kind, metadata=_NO_DATES.get(kind))
    if bound is None:
        save_file(path, image.getvalue())
    else:
        bound.append(Content(title, subtitle, "", "", (), (), plot=image.getvalue().decode()))


def _add_titles(figure: Figure, axes: Axes, title: str, subtitle: str) -> None:
    figure.suptitle(title, x=0.01, ha="left", fontsize=14, fontweight="bold")
    printable = "".join(letter if letter.isprintable() else " " for letter in subtitle)
    axes.set_title(textwrap.fill(printable, _SUBTITLE_LETTERS), loc="left", size=9, color=GREY)
