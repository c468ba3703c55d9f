"""`oddsbook holdem`."""

from ...cli.groups import group

app = group(
    __package__,
    "Texas Hold'em: showdown odds, the opponent's hand, and push or fold.",
    {"equity": "equity", "opponent": "opponent", "chart": "chart", "pushfold": "push_fold"},
)
