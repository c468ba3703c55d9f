"""The answer and the sheet of `vp compare`, which sets machines side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple, fields
from statistics import mode
from typing import NamedTuple

from ....schemas.video_poker.model.features import ULTIMATE_X, Feature
from ...output.answer import Answer, Field, Grid, counted, show_chance, show_money, show_share
from ...output.sheets.from_answer import answer_content
from ...output.sheets.model import Content, Meaning
from ..lookups.bankroll.trip import MachineTrip

_CENT = 0.01


class Comparison(NamedTuple):
    """Some machines' trips, with what all of them share. Amounts are money."""

    machines: Sequence[MachineTrip]
    features: Sequence[Feature]
    hours: float
    bankroll: float | None
    hand_pay: float | None
    tip: float
    symbol: str

    def money(self, amount: float, decimals: int = 2) -> str:
        return show_money(amount, self.symbol, decimals)


def comparison_answer(compared: Comparison) -> Answer:
    """Return the answer, with the machines in the order in which they were given."""
    headings, *rows = _table(compared)
    columns = [Field(it, it, align="right") for it in headings[1:]]
    shared = {key: getattr(compared, key) for key in ("hours", "bankroll", "hand_pay", "tip")}
    return Answer(
        {"machines": list(map(asdict, compared.machines)), **shared},
        [Grid([Field("machine", headings[0], wraps=True), *columns], rows)],
        headline=_verdict(compared),
        context=_terms(compared),
        footer="\n".join(f"{term}: {text}" for term, text, _ in _legend(compared)),
        csv=Grid([Field(it.name) for it in fields(MachineTrip)], map(astuple, compared.machines)),
    )


def comparison_content(compared: Comparison) -> Content:
    """Return the comparison as the content of a sheet."""
    content = answer_content(comparison_answer(compared), "Machines side by side")
    return content._replace(instruction="All figures are for perfect play.")


def _table(compared: Comparison) -> list[tuple[str, ...]]:
    """Return the headings, and then a row for each machine."""
    rows = []
    for trip in compared.machines:
        cells = {
            "Machine": _label(trip, compared),
            "Bet": compared.money(trip.bet),
            "Return": f"{trip.total_return:.2%}",
            "An hour": "+" * (trip.per_hour > 0) + compared.money(trip.per_hour),
            "Spread": "±" + compared.money(trip.standard_deviation, 0),
        }
        if trip.chance_broke is not None:
            cells["Broke"] = _mark(trip, "chance_broke") + show_chance(trip.chance_broke)
        if trip.hand_pays is not None:
            cells["Hand pays"] = f"{_mark(trip, 'hand_pays')}{trip.hand_pays:,.3f}"
        rows.append(cells)
    return [tuple(rows[0]), *(tuple(row.values()) for row in rows)]


def _mark(trip: MachineTrip, figure: str) -> str:
    return "≈ " if figure in trip.approximate else ""


def _label(trip: MachineTrip, compared: Comparison) -> str:
    """Return a machine's name, with those settings in which it differs from most."""
    own = [words for words in _settings(trip, compared) if words not in _usual_settings(compared)]
    name = f"{trip.name}, {trip.plays}-play" if trip.plays > 1 else trip.name
    return ", ".join([name, *own])


def _settings(trip: MachineTrip, compared: Comparison) -> list[str]:
    return [
        counted(trip.coins, "coin"),
        f"{compared.money(trip.denomination, 3 if trip.denomination < _CENT else 2)} a coin",
        f"{trip.pace:,g} deals an hour",
        f"{show_share(trip.cashback) if trip.cashback else 'no'} cashback",
    ]


def _usual_settings(compared: Comparison) -> list[str]:
    return list(map(mode, zip(*(_settings(it, compared) for it in compared.machines), strict=True)))


def _terms(compared: Comparison) -> str:
    hours = f"{compared.hours:,g} hour{'s' * (compared.hours != 1)}"
    return ", ".join([hours, *_usual_settings(compared)])


def _best(compared: Comparison) -> MachineTrip:
    return max(compared.machines, key=lambda trip: trip.per_hour)


def _verdict(compared: Comparison) -> str:
    best = _best(compared)
    verb = "wins the most" if best.per_hour > 0 else "costs the least"
    return f"{_label(best, compared)} {verb}: {compared.money(abs(best.per_hour))} an hour"


def _legend(compared: Comparison) -> Iterator[Meaning]:
    tips = f", less a tip of {compared.money(compared.tip)} for each hand pay" * bool(compared.tip)
    yield Meaning("An hour", f"the average result, with any cashback{tips}.")
    yield Meaning("Spread", "one standard deviation of the trip's result.")
    if compared.bankroll is not None:
        bankroll = compared.money(compared.bankroll)
        yield Meaning("Broke", f"the chance of losing {bankroll}, before cashback and tips.")
    if compared.hand_pay is not None:
        threshold = compared.money(compared.hand_pay)
        yield Meaning("Hand pays", f"how many deals of a trip pay {threshold} or more, on average.")
    if any(trip.approximate for trip in compared.machines):
        how = "a model of" if ULTIMATE_X in compared.features else "a coarser scale for"
        yield Meaning("≈", f"approximate, from {how} a deal's pays.")
    for feature in dict.fromkeys(compared.features):
        if feature.caveat:
            yield Meaning(feature.name, feature.caveat)
