"""The answers that both the commands and the trainer give, and how they speak of a game."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple
from functools import lru_cache
from typing import Any

from ....schemas.cards import spell
from ....schemas.support.errors import listed
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import Paytable
from ...output.answer import Answer, Field, Grid, number, show_cards
from ...parsing.cards import CardText, parse_cards
from ..game import VideoPoker, paytable_of
from ..lookups.results import Hold
from ..lookups.strategy.results import CardLine, bet_words

_RUNNERS_UP = 5


def show_hold(cards: Sequence[str]) -> str:
    return show_cards(cards) or "(none)"


def context(game: VideoPoker) -> str:
    return f"{game.name}, {bet_words(paytable_of(game), game.coins)}"


def about(game: VideoPoker) -> dict[str, Any]:
    """The keys that open every JSON answer about one game."""
    return {"game": game.id, "name": game.name, "coins": game.coins}


def hand_answer(game: VideoPoker, cards: CardText, every_hold: bool) -> Answer:
    holds = game.holds(cards)
    answer = holds_answer(game, cards, holds, every_hold, context(game))
    line, allowed = game.card_line(cards)
    worst = next(hold for hold in reversed(holds) if hold.hold in allowed)
    remarks = [answer.footer, _card_remark(line, worst.hold, holds[0].ev - worst.ev, game.coins)]
    if game.order_matters:
        remarks.append("Order matters here: type the cards as they lie, left to right.")
    answer.document["card_line"] = {"number": line.number, "text": line.text, "holds": allowed}
    return answer._replace(footer="\n".join(filter(None, remarks)))


def holds_answer(
    game: VideoPoker, cards: CardText, holds: Sequence[Hold], every_hold: bool, setting: str
) -> Answer:
    best, ties = holds[0], sum(hold.best for hold in holds)
    fields = _hold_fields(paytable_of(game), every_hold)

    def rows(count: int) -> Iterator[tuple[object, ...]]:
        for h in holds[:count]:
            cost = 0.0 if h.best else best.ev - h.ev
            yield h.hold, h.ev, cost, h.best, h.draws, *h.outcomes.values()

    return Answer(
        {
            **about(game),
            "hand": [spell(card) for card in parse_cards(cards)],
            "holds": list(map(vars, holds)),
        },
        [Grid(fields, rows(len(holds) if every_hold else max(ties, _RUNNERS_UP)))],
        headline=f"Hold {show_cards(best.hold)}" if best.hold else "Discard all five",
        context=f"{best.ev:.4f} per coin · {setting}",
        footer=f"The first {ties} holds tie: play any of them." if ties > 1 else "",
        csv=Grid(fields, rows(len(holds))),
    )


@lru_cache
def _hold_fields(paytable: Paytable, every_hold: bool) -> list[Field]:
    return [
        Field("hold", "Hold", show_hold),
        number("ev", "EV", ".4f"),
        Field("cost", "Costs", lambda cost: f"{cost:.4f}" if cost else "", "right"),
        Field("best"),
        Field("draws", "Draws" if every_hold else None, "{:,}".format, "right"),
        *(
            Field(name, label if every_hold else None, _show_count, "right")
            for name, label in zip(paytable.line_names, paytable.line_labels, strict=True)
        ),
    ]


def _card_remark(line: CardLine, hold: tuple[str, ...], cost: float, coins: int) -> str:
    card = "Strategy card" if coins == MAX_COINS else "Five-coin strategy card"
    verdict = f" It allows {show_hold(hold)}, which costs {cost:.4f}." if cost else ""
    return f"{card}, line {line.number}: {line.text}.{verdict}"


def _show_count(count: int) -> str:
    return f"{count:,}" if count else "·"


def return_answer(
    game: VideoPoker, other: VideoPoker | None = None, plays: int | None = None
) -> Answer:
    """Of perfect play, or of holding what is best in the `other` game."""
    returns = game.returns(strategy_of=other, plays=plays)
    top = next(line for line in returns.lines if line.line == returns.top_line)
    document: dict[str, Any] = {**about(game), **asdict(returns)}
    remarks = [f"Without its top line ({top.label}) it returns {returns.without_top_line:.4%}."]
    if idle := [line.label for line in returns.lines if line.pays and not line.probability]:
        remarks.append(f"Never paid, since another line takes those hands: {listed(idle, 'and')}.")
    if game.stake != game.coins:
        remarks.append(f"Pays are per coin of the {game.coins}, and returns per coin bet.")
    variance = f"variance {returns.variance:.2f}"
    if returns.variance_per_play is not None:
        variance = f"variance {returns.variance_per_play:.2f} a play, {returns.plays}-play"
        remarks.append(
            f"One play's variance is {returns.variance:.4f}, of which {returns.deal_variance:.4f} "
            "comes with the deal, and so is shared by all plays."
        )
    if other:
        perfect = game.returns().total_return
        document |= {"strategy_of": other.id, "perfect_return": perfect}
        remarks[:0] = [
            f"Played with the holds of {other.name}.",
            f"That costs {perfect - returns.total_return:.4%}: perfect play returns {perfect:.4%}.",
        ]
        worst, best = returns.total_return_range or (0, 0)
        if worst < best:
            ties = "Some holds tie in that game but not here, and your choice among them matters"
            remarks.insert(2, f"{ties}: from {worst:.4%} to {best:.4%}.")
    fields = [
        Field("line"),
        Field("label", "Line"),
        number("pays", "Pays", ",.10g"),
        number("probability", "Chance", ".5%"),
        number("contribution", "Return", ".4%"),
        Field("one_in", "One in", lambda hands: f"{hands:,.{int(hands < 1e5)}f}", "right"),
    ]
    keys = () if plays is None else ("plays", "deal_variance", "variance_per_play")
    rows = [(*astuple(line), *map(document.get, keys)) for line in returns.lines]
    return Answer(
        document,
        [Grid([*fields, *map(Field, keys)], rows)],
        headline=f"Returns {returns.total_return:.4%}",
        context=f"{variance} · {context(game)}",
        footer="\n".join(remarks),
    )
