"""How a grid of hands shows a share, on screen and on paper."""

# It darkens steadily, so it reads in greyscale and to colour-blind eyes; black text stays clear.
STOPS = ((255, 255, 255), (199, 233, 192), (127, 205, 187), (65, 158, 205))


def shade(share: float) -> str:
    """From white at 0 to blue at 1, as `#rrggbb`."""
    position = min(max(share, 0), 1) * (len(STOPS) - 1)
    stop = min(int(position), len(STOPS) - 2)
    pairs = zip(STOPS[stop], STOPS[stop + 1], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * (position - stop)):02x}" for a, b in pairs)


def frequency_words(frequency: float) -> str:
    """A mixed frequency, which must not read as never or always."""
    percent = f"{frequency:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(percent, percent)
