"""What the site needs to find a game by its name or its glass, or to take a family at any pays."""

from collections.abc import Mapping, Sequence
from typing import Any

from ....schemas.video_poker.model import names
from ....schemas.video_poker.model.families import FAMILIES, GameFamily
from ....schemas.video_poker.model.lines import MAX_COINS, MAX_PAY, Kind
from ....schemas.video_poker.model.name_grammar import GRAMMAR
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.stock_games import stock_ids
from ....schemas.video_poker.model.strategy.words import wild_terms
from ..lookups.results import GameSummary
from ..parsing import pays
from ..parsing.schedules import with_schedules


def search_data(
    stored: Sequence[Paytable], paths: Mapping[str, str], schedules: Sequence[GameSummary]
) -> dict[str, Any]:
    """Return the data of `search.js` and `glass.js`. `paths` has each stored game's page, by id."""
    stock = [game for game in stored if game.id in stock_ids()]
    settled = names.settled_names(stored) | names.settled_names(stock)
    family_ids = {game: family.id for family in FAMILIES for game in family.schedules}
    games = with_schedules(stored)
    layouts = list(dict.fromkeys(map(_layout, games)))
    return {
        "grammar": GRAMMAR._asdict(),
        "jackpot": pays.JACKPOT,
        "oneCoinJackpots": pays.ONE_COIN_JACKPOTS,
        "leastFiveCoinRoyal": pays.LEAST_FIVE_COIN_ROYAL,
        "mostTimesUsual": float(pays.MOST_TIMES_USUAL),
        "mostPay": MAX_PAY,
        "settled": sorted((str(name), game) for name, game in settled.items()),
        "layouts": layouts,
        "families": {family.id: _family(family) for family in FAMILIES},
        "games": [
            {
                "id": game.id,
                "name": game.name,
                "page": paths.get(game.id),
                "scheduleOf": family_ids.get(game),
                "mustBeNamed": names.must_be_named(game),
                "layout": layouts.index(_layout(game)),
                "pays": _pays(game, MAX_COINS),
                "glasses": _glasses(game),
                "royal": _place_of_the_royal(game),
                **names.name_parts(game),
            }
            for game in games
        ],
        "schedules": [(s.game, s.name, s.pays, s.total_return, s.variance) for s in schedules],
    }


def _family(family: GameFamily) -> dict[str, Any]:
    """Return a family's lines. Its `orders` list their positions from the bottom of a glass up."""
    usual = family.usual
    orders = (tuple(map(usual.lines.index, order)) for order in pays.glass_orders(usual))
    return {
        "name": family.name,
        "usual": family.paying({}).id,
        "lines": usual.line_names[:-1],
        "oneCoinPays": _pays(usual, 1),
        "orders": list(dict.fromkeys(orders)),
        "highLines": [at for at, line in enumerate(usual.lines) if pays.is_high(line)],
        "coinsBet": MAX_COINS + usual.extra_coins,
    }


def _layout(game: Paytable) -> tuple[str, tuple[str, ...]]:
    """Return what a glass says besides its pays: the wild cards, and the name of each line."""
    return wild_terms(game), game.line_labels[:-1]


def _pays(game: Paytable, coins: int) -> list[float]:
    return list(map(float, game.pays(coins)[:-1]))


def _glasses(game: Paytable) -> list[tuple[float, ...]]:
    """Return a game's pays per coin from the top, in each order that a machine may list them."""
    orders = pays.glass_orders(game)
    return list(dict.fromkeys(tuple(float(it.pays[-1]) for it in order[::-1]) for order in orders))


def _place_of_the_royal(game: Paytable) -> int:
    return game.line_names.index(Kind.ROYAL_FLUSH) if Kind.ROYAL_FLUSH in game.line_names else 0
