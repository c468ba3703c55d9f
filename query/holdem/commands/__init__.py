"""`oddsbook holdem`."""

from ...cli.groups import group

app = group(
    __package__,
    "Texas Hold'em: showdown odds, ranges, push or fold, ICM and hand histories.",
    {
        "equity": "equity",
        "range": "range_view",
        "chart": "chart",
        "opponent": "opponent",
        "pushfold": "push_fold",
        "icm": "icm",
        "review": "review",
        "train": "train",
    },
)
