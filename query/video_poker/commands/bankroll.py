"""`oddsbook vp bankroll`."""

from collections.abc import Iterator
from dataclasses import asdict, astuple, replace
from itertools import accumulate
from typing import Annotated, Any

from ...cli.commands import PlotFile, command, option
from ...output.answer import Answer, Field, Grid, number, show_chance, show_share
from ...parsing.amounts import parse_share
from ..game import at_bet
from ..lookups.bankroll.results import Outlook, ResultDistribution
from ..output.answers import about, context
from ..output.bankroll_wording import show_length, show_result
from ..parsing.money import Denomination
from .money_options import TypedMeters
from .options import ChosenVideoPoker

# Above these, a number without a % sign may have been meant to have one.
_LARGEST_BARE_CASHBACK = 0.03
_LARGEST_BARE_RISK = 0.05
_APPROXIMATIONS = {
    "distribution": "Results are approximate: pays were spread over a coarser scale.",
    "session": "Session risks are approximate, to about one bet of bankroll.",
    "lifetime": "Lifetime figures are approximate, to within one bet of bankroll.",
}


@command(
    "vp bankroll --hands 1500 --bankroll 200 --denomination 0.25",
    "vp bankroll --game FPDW --cashback 0.25% --risk 1%",
    "vp bankroll --plays 10 --pace 500 --denomination 0.25 --cashback 0.3%",
    "vp bankroll --hands 1e6 --out year.png",
)
def session_outlook(
    game: ChosenVideoPoker,
    meters: TypedMeters,
    out: PlotFile,
    hands: Annotated[int, option("N", "The session's length, up to 10,000,000.")] = 1000,
    bankroll: Annotated[str | None, option("AMOUNT", "What you bring, in coins or money.")] = None,
    cashback: Annotated[
        str, option("PERCENT", "The share of all bets paid back, like 0.5%.")
    ] = "0%",
    risk: Annotated[
        str | None, option("PERCENT", "Find the bankroll with this risk of ruin.")
    ] = None,
    plays: Annotated[int, option("1..100", "Draws to each hold. --hands then counts deals.")] = 1,
    pace: Annotated[float | None, option("N", "Deals an hour, for the result per hour.")] = None,
) -> Answer:
    """What a session may win or lose, and the bankroll that it takes."""
    coin = meters.coin.in_currency_of(bankroll, "--bankroll")
    game = game.with_meters(meters.by_line(game)) if meters.typed else game
    outlook = game.bankroll(
        hands,
        bankroll=None if bankroll is None else float(coin.coins_in(bankroll, "--bankroll")),
        cashback=parse_share(cashback, "--cashback", _LARGEST_BARE_CASHBACK),
        risk=None if risk is None else parse_share(risk, "--risk", _LARGEST_BARE_RISK),
        plays=plays,
        pace=pace,
    )
    setting = context(at_bet(game))
    if outlook.cashback:
        setting += f", {show_share(outlook.cashback)} cashback"
    if out:
        from ..output.bankroll_plot import plot_outlook

        plot_outlook(out, outlook, coin, setting)
    return Answer(
        {**about(at_bet(game)), "denomination": coin.money(1), **_document(outlook)},
        [
            _summary(outlook, coin),
            _percentiles(outlook, coin),
            _lines(outlook),
            _bankrolls(outlook, coin),
        ],
        headline=_headline(outlook, coin, risk_asked=risk is not None),
        context=setting,
        footer="\n".join(_remarks(outlook)),
        csv=_distribution(outlook, coin, risk_asked=risk is not None),
    )


def _document(outlook: Outlook) -> dict[str, Any]:
    document = asdict(replace(outlook, distribution=ResultDistribution((), ())))
    del document["distribution"]
    return document


def _mark(outlook: Outlook, figures: str) -> str:
    """What goes before an approximate figure."""
    return "≈ " if figures in outlook.approximate else ""


def _headline(outlook: Outlook, coin: Denomination, *, risk_asked: bool) -> str:
    hands, need = show_length(outlook), outlook.bankrolls[0]
    if outlook.session_risk is not None:
        chance = _mark(outlook, "session") + show_chance(outlook.session_risk)
        return f"Chance of going broke within {hands}: {chance}"
    if not risk_asked:
        chance = _mark(outlook, "distribution") + show_chance(outlook.chance_ahead)
        return f"Chance of being ahead after {hands}: {chance}"
    if need.lifetime is None:
        amount = _mark(outlook, "session") + coin.show(need.session)
        return f"Bankroll for a {show_share(need.risk)} risk within {hands}: {amount}"
    amount = _mark(outlook, "lifetime") + coin.show(need.lifetime)
    return f"Bankroll for a {show_share(need.risk)} lifetime risk of ruin: {amount}"


def _summary(outlook: Outlook, coin: Denomination) -> Grid:
    mark = _mark(outlook, "distribution")
    rows = [
        ("Total bet", coin.show(outlook.total_bet)),
        ("Expected result", show_result(outlook.expected_result, coin)),
        ("Standard deviation", coin.show(outlook.standard_deviation)),
        ("Finish ahead", mark + show_chance(outlook.chance_ahead)),
        ("Finish even", mark + show_chance(outlook.chance_even)),
        ("Finish behind", mark + show_chance(outlook.chance_behind)),
    ]
    if outlook.pace and outlook.result_per_hour is not None:
        rows[2:2] = [
            (f"An hour, at {outlook.pace:,g} deals", show_result(outlook.result_per_hour, coin)),
            ("Hours of play", f"{outlook.hands / outlook.pace:,.1f}"),
        ]
    if outlook.bankroll is not None:
        rows.append(("Bankroll", coin.show_both(outlook.bankroll)))
    for label, figures, chance in [
        ("Go broke on the way", "session", outlook.session_risk),
        ("Go broke in a lifetime", "lifetime", outlook.lifetime_risk),
    ]:
        if chance is not None:
            certain = figures == "lifetime" and not _has_edge(outlook)
            shown = "certain" if certain else _mark(outlook, figures) + show_chance(chance)
            rows.append((label, shown))
    title = show_length(outlook)
    return Grid([Field("figure", title), Field("value", "", align="right")], rows)


def _percentiles(outlook: Outlook, coin: Denomination) -> Grid:
    mark = _mark(outlook, "distribution")
    fields = [
        Field("share", "Sessions", show_share, "right"),
        Field("result", "End at or below", lambda coins: mark + show_result(coins, coin), "right"),
    ]
    return Grid(fields, map(astuple, outlook.percentiles))


def _lines(outlook: Outlook) -> Grid:
    fields = [
        Field("line"),
        Field("label", "Line"),
        number("expected_hits", "Expected hits", ",.3f"),
        Field("at_least_once", "At least once", show_chance, "right"),
    ]
    return Grid(fields, map(astuple, outlook.lines))


def _bankrolls(outlook: Outlook, coin: Denomination) -> Grid:
    def amounts(key: str, title: str | None) -> Field:
        return Field(key, title, lambda coins: _mark(outlook, key) + coin.show(coins), "right")

    fields = [
        Field("risk", "Risk of ruin", show_share, "right"),
        amounts("session", f"Bankroll for {show_length(outlook)}"),
        amounts("lifetime", "For a lifetime" if _has_edge(outlook) else None),
    ]
    return Grid(fields, map(astuple, outlook.bankrolls))


def _distribution(outlook: Outlook, coin: Denomination, *, risk_asked: bool) -> Grid:
    """Each option that the distribution does not depend on adds its answer to every row."""
    need = outlook.bankrolls[0]
    asked = {
        "denomination": coin.money(1),
        "session_risk": outlook.session_risk,
        "lifetime_risk": outlook.lifetime_risk,
        "session_bankroll": need.session if risk_asked else None,
        "lifetime_bankroll": need.lifetime if risk_asked else None,
        "result_per_hour": outlook.result_per_hour,
    }
    more: dict[str, object] = {key: value for key, value in asked.items() if value is not None}
    if risk_asked or outlook.bankroll is not None:
        more["approximate_risks"] = tuple(n for n in outlook.approximate if n != "distribution")
    results, chances = outlook.distribution.results, outlook.distribution.probabilities
    approximate = "distribution" in outlook.approximate
    rows = zip(results, chances, accumulate(chances), strict=True)
    return Grid(
        [Field(key) for key in ("result", "probability", "at_or_below", "approximate", *more)],
        ((*row, min(total, 1.0), approximate, *more.values()) for *row, total in rows),
    )


def _has_edge(outlook: Outlook) -> bool:
    return outlook.bankrolls[0].lifetime is not None


def _remarks(outlook: Outlook) -> Iterator[str]:
    total = outlook.return_with_cashback
    returns = f"{'With cashback the' if outlook.cashback else 'The'} game returns {total:.4%}"
    if _has_edge(outlook):
        yield f"{returns}."
    else:
        yield f"{returns}, not over 100%."
        house_edge = 1 - total + outlook.cashback
        yield f"No bankroll lasts a lifetime without over {house_edge:.4%} cashback."
    if outlook.cashback:
        yield "Results include cashback, which comes after the session, too late to bet."
        if _has_edge(outlook):
            yield "Lifetime figures count it hand by hand, so they can be the smaller ones."
    if outlook.bankroll is not None:
        yield "Broke is having less than a deal costs. Results assume that every hand is played."
    yield "Chances are calculated, not simulated. Floating-point error is under 1e-9."
    yield from (f"≈ {_APPROXIMATIONS[figures]}" for figures in outlook.approximate)
