"""Reads the options of the npm module blackjack-strategy 1.4.0, under that module's own keys."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ....schemas.blackjack.model.cards import BLACKJACK
from ....schemas.blackjack.model.rule_values import NAMED_DOUBLES, read_doubling
from ....schemas.blackjack.model.rules import MOST_HANDS
from ....schemas.support.arguments import as_plain, as_string, as_switch
from ....schemas.support.errors import InputError, listed, quoted, suggestion
from .cards import parse_level

_RULES = {
    "numberOfDecks": "decks",
    "hitSoft17": "hit_soft_17",
    "surrender": "surrender",
    "double": "double_on",
    "doubleAfterSplit": "double_after_split",
    "resplitAces": "resplit_aces",
    "maxSplitHands": "max_hands",
}
_SWITCHES = ("hitSoft17", "doubleAfterSplit", "resplitAces", "offerInsurance")
_TOTALS = range(BLACKJACK + 1)
_KEYS = (*_RULES, "doubleRange", "offerInsurance", "count", "strategyComplexity")


class ModuleOptions(NamedTuple):
    """Only what was given. The module's default rules are those of `Rules`."""

    rules: dict[str, Any]
    level: str | None
    true_count: float | None
    offer_insurance: bool | None
    spare_hands: int
    """How far `maxSplitHands` lies above the highest limit that is solved."""

    def rules_with_limit(self, max_hands: int) -> dict[str, Any]:
        return {**self.rules, "max_hands": max_hands}


def read_options(options: Mapping[str, Any] | None) -> ModuleOptions:
    """A key whose value is None counts as left out."""
    _check_keys("options", {} if options is None else options, _KEYS)
    given = {key: as_plain(value) for key, value in (options or {}).items() if value is not None}
    for key in _SWITCHES:
        as_switch(given.get(key, True), key)
    rules = {rule: given[key] for key, rule in _RULES.items() if key in given}
    if as_string(given.get("double", "any"), "double") not in NAMED_DOUBLES:
        raise InputError(f"double is {listed(NAMED_DOUBLES)}, not {quoted(given['double'])}.")
    if "doubleRange" in given:
        totals = read_doubling(_double_range(given["doubleRange"]))
        if rules.setdefault("double_on", totals) != totals:
            raise InputError(
                f"double is {given['double']}, but doubleRange is {given['doubleRange']}. "
                "Give one or the other."
            )
    limit = rules.get("max_hands")
    spare_hands = max(limit - MOST_HANDS, 0) if isinstance(limit, int) else 0
    if spare_hands:
        rules["max_hands"] = MOST_HANDS
    return ModuleOptions(
        rules,
        parse_level(given["strategyComplexity"]) if "strategyComplexity" in given else None,
        _true_count(given["count"]) if "count" in given else None,
        given.get("offerInsurance"),
        spare_hands,
    )


def _check_keys(what: str, mapping: object, keys: Sequence[str]) -> None:
    if not isinstance(mapping, Mapping):
        raise InputError(f"{what} must map keys to values, and {quoted(mapping)} does not.")
    for key in mapping:
        if key not in keys:
            hint = suggestion(str(key), keys) or f" The keys are {listed(keys, 'and')}."
            raise InputError(f"There is no key {quoted(key)} in {what}.{hint}")


def _double_range(totals: Any) -> str:
    match totals:
        case [low, high] if low in _TOTALS and high in _TOTALS and low <= high:
            return f"{int(low)}-{int(high)}" if high >= NAMED_DOUBLES["any"].start else "none"
    raise InputError(f"doubleRange is two totals from 0 to 21, like [9, 11], not {quoted(totals)}.")


def _true_count(count: Mapping[str, Any]) -> float | None:
    _check_keys("count", count, ("system", "trueCount"))
    if not count or count.get("system", "") is None:
        if count.get("trueCount"):
            raise InputError('A trueCount needs the system "HiLo". For no count, leave it out.')
        return None
    if "system" not in count:
        raise InputError('A count needs its system: "HiLo", or null for no count.')
    if str(count.get("system")).lower().replace("-", "") != "hilo":
        raise InputError(f'A count\'s system is "HiLo" or null, not {quoted(count.get("system"))}.')
    true_count: float | None = count.get("trueCount")
    if true_count is None:
        raise InputError("A HiLo count needs a trueCount.")
    return true_count
