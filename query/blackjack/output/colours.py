"""The colours of a chart, on screen and on paper."""

from ....schemas.blackjack.model.charts import SURRENDERS

# Each is darker than the last, so that they differ in greyscale too.
_ACTION_COLOURS = {"H": "#ffffff", "S": "#ffe27f", "P": "#9ccdf5", "D": "#66c28f", "R": "#e8675c"}


def code_colour(code: str) -> str:
    """Return the colour of a chart's code, which is that of its first action."""
    return _ACTION_COLOURS["R" if code in SURRENDERS else code.upper()]
