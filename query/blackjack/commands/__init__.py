"""`oddsbook bj`."""

from ...cli.groups import group

app = group(
    __package__,
    "Blackjack: the best play, the house edge, charts and count indices, for any rules.",
    {name: name for name in ("hand", "edge", "chart", "levels", "indices", "review")},
)
