"""The generators against their baselines."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from oddsbook.schemas.video_poker import DEFAULT_GAME, MAX_COINS
from oddsbook.schemas.video_poker.library import stock_ids, stock_paytable

from .baselines import CLASS_TRIPLES, DISTINCT_MATCHUPS, FLOP_ROWS, one_flop_seconds, pokyr_seconds
from .measure import ODDSBOOK, Cost, Figure, against, cost_of, least, seconds

ROUNDS = 3


def figures(book: Path, c_solver: Path | None) -> Iterator[Figure]:
    def build(*arguments: object) -> Cost:
        return cost_of([ODDSBOOK, "build", *arguments, "--force", "--db", book])

    everything = build()
    yield Figure("Whole book, CPU", seconds(everything.cpu))
    yield Figure("Whole book, peak memory", f"{everything.peak_megabytes:,.0f} MB")

    games = [
        game.id
        for game in map(stock_paytable, stock_ids())
        if "sequential_royal" not in game.line_names and not game.extra_coins
    ]
    paytables = [argument for game in games for argument in ("--paytable", game)]
    first, plain, one, two, blackjack, holdem = least(
        ROUNDS,
        partial(build, "vp_returns", "--paytable", DEFAULT_GAME),
        partial(build, "vp_returns", *paytables, "--jobs", 1),
        partial(build, "vp_returns", "--jobs", 1),
        partial(build, "vp_returns", "--jobs", 2),
        partial(build, "bj"),
        partial(build, "holdem_matchups"),
    )
    further = (plain.cpu - first.cpu) / (len(games) - 1)
    if c_solver:
        lines = [_c_solver_line(game) for game in games]
        c_first, c_all = least(
            ROUNDS,
            partial(cost_of, [c_solver], lines[0]),
            partial(cost_of, [c_solver], "".join(lines)),
        )
        c_further = (c_all.cpu - c_first.cpu) / (len(games) - 1)
        yield against("Each further paytable, CPU", further, "C solver", c_further)
        yield against("`build bj`, CPU", blackjack.cpu, "C solver, all paytables", c_all.cpu)
    else:
        yield Figure("Each further paytable, CPU", seconds(further))
        yield Figure("`build bj`, CPU", seconds(blackjack.cpu))

    card = build("vp_cards").cpu / len(stock_ids())
    yield against("Each strategy card, CPU", card, "solving the paytable", further)
    yield Figure("`build vp_schedules`, CPU", seconds(build("vp_schedules").cpu))
    yield from _holdem(holdem, build, book)

    yield against("`build vp_returns`, two workers, wall", two.wall, "one", one.wall)
    one, two = (build("vp", "--jobs", jobs) for jobs in (1, 2))
    yield against("`build vp`, two workers, wall", two.wall, "one", one.wall)


def _holdem(matchups: Cost, build: Callable[[str], Cost], book: Path) -> Iterator[Figure]:
    three_way = build("holdem_three_way")
    for table, cost, players, count in (
        ("holdem_matchups", matchups, 2, DISTINCT_MATCHUPS),
        ("holdem_three_way", three_way, 3, CLASS_TRIPLES),
    ):
        try:
            yield against(f"`build {table}`, CPU", cost.cpu, "pokyr", pokyr_seconds(players, count))
        except ImportError:
            yield Figure(f"`build {table}`, CPU", seconds(cost.cpu), "pokyr is not installed")
    row_by_row = one_flop_seconds() * FLOP_ROWS
    yield against("`build holdem_flops`, CPU", build("holdem_flops").cpu, "row by row", row_by_row)
    one_stack = cost_of([ODDSBOOK, "holdem", "pushfold", "--stack", 30, "--db", book])
    all_stacks = build("holdem_push_fold")
    yield against("`build holdem_push_fold`, CPU", all_stacks.cpu, "one stack", one_stack.cpu)


def _c_solver_line(game: str) -> str:
    paytable = stock_paytable(game)
    settings = {
        "jokers": paytable.jokers,
        "deuces_wild": int(paytable.deuces_wild),
        "min_pair": paytable.min_pair,
    }
    for line in paytable.lines:
        name = line.name if line.ranks else line.name.replace("/", ":/")
        settings[name] = line.pays[MAX_COINS - 1]
    return " ".join(f"{key}={value}" for key, value in settings.items()) + "\n"
