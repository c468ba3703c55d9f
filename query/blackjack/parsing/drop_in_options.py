"""Parses the options of the npm module blackjack-strategy 1.4.0, under that module's own keys."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from ....schemas.blackjack.model.cards import BLACKJACK
from ....schemas.blackjack.model.levels import PERFECT, SIMPLE
from ....schemas.blackjack.model.rule_values import NAMED_DOUBLES, parse_doubling
from ....schemas.blackjack.model.rules import MOST_HANDS, Rules
from ....schemas.support.arguments import as_plain, as_string, as_switch
from ....schemas.support.errors import InputError, listed, quoted
from .counts import parse_counting_system
from .rules import check_keys, parse_level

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
    """The module's options that were given. Its default rules are those of `Rules`."""

    rules: dict[str, Any]
    level: str | None
    true_count: float | None
    offer_insurance: bool | None
    spare_hands: int
    """How far `maxSplitHands` lies above the highest limit that is solved."""

    def rules_with_limit(self, max_hands: int) -> dict[str, Any]:
        """Return the rules with another limit on hands."""
        return {**self.rules, "max_hands": max_hands}

    def keywords(self, is_checked: bool) -> dict[str, Any]:
        """Return the keywords with which `Blackjack.best_action` answers as the module does."""
        return {
            "level": self.level or SIMPLE,
            "split_aces": False,  # A game that asks about split aces evidently lets them act.
            "true_count": self.true_count,
            "insurance_offered": self.offer_insurance is not False and not is_checked,
        }


class HandFlags(NamedTuple):
    """The flags of `bj hand` that `--options` may repeat or contradict."""

    rules: dict[str, Any]
    level: str | None
    system: str | None
    true_count: float | None
    hands: int
    split_aces: bool | None
    unchecked: bool
    no_insurance: bool


def parse_module_options(options: Mapping[str, Any] | None) -> ModuleOptions:
    """Parse the module's options. A key whose value is None counts as left out."""
    check_keys({} if options is None else options, _KEYS, "key", "options")
    given = {key: as_plain(value) for key, value in (options or {}).items() if value is not None}
    for key in _SWITCHES:
        as_switch(given.get(key, True), key)
    rules = {rule: given[key] for key, rule in _RULES.items() if key in given}
    if as_string(given.get("double", "any"), "double") not in NAMED_DOUBLES:
        raise InputError(f"double is {listed(NAMED_DOUBLES)}, not {quoted(given['double'])}.")
    if "doubleRange" in given:
        totals = parse_doubling(_double_range(given["doubleRange"]))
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


def with_module_options(
    flags: HandFlags, text: str | None
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Merge the flags of `bj hand` with the JSON of `--options`, and refuse any contradiction.

    Return the keywords for `Book.blackjack`, and those for `Blackjack.best_action`.
    """
    module = parse_module_options(None if text is None else _parse_json(text))
    if module.spare_hands:
        raise InputError(f"EVs are solved for a maxSplitHands of 1 to {MOST_HANDS}.")
    if flags.no_insurance and not flags.unchecked:
        raise InputError("--no-insurance is for a dealer who has yet to check. Add --unchecked.")
    if flags.split_aces is False and flags.hands == 1:
        raise InputError("--not-split-aces is for a split hand. Add --hands 2, or leave it out.")
    if module.true_count is not None:
        _agreed("count", parse_counting_system(flags.system).key, "hi-lo")
    level = None if flags.level is None else parse_level(flags.level)
    is_offered = False if flags.no_insurance else None
    keywords = module._replace(
        level=_agreed("level", level, module.level) or (PERFECT if text is None else None),
        true_count=_agreed("true count", flags.true_count, module.true_count),
        offer_insurance=_agreed("offer of insurance", is_offered, module.offer_insurance),
    ).keywords(is_checked=not flags.unchecked)
    if text is None or flags.split_aces is not None or "hit_split_aces" in flags.rules:
        keywords["split_aces"] = flags.split_aces
    spelled = vars(Rules(**module.rules))
    rules = {
        name: _agreed(f"rule {name}", flags.rules.get(name), spelled[name]) for name in module.rules
    }
    return flags.rules | rules, keywords


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        example = "'{\"numberOfDecks\": 2}'"
        raise InputError(f"--options takes JSON, like {example}: {error}.") from None


def _agreed(what: str, from_flag: Any, from_options: Any) -> Any:
    """Return the value that a flag or `--options` gives, and refuse two different ones."""
    if None not in (from_flag, from_options) and from_flag != from_options:
        raise InputError(
            f"--options gives the {what} as {from_options}, and a flag as {from_flag}."
        )
    return from_options if from_flag is None else from_flag


def _double_range(totals: Any) -> str:
    match totals:
        case [low, high] if low in _TOTALS and high in _TOTALS and low <= high:
            return f"{int(low)}-{int(high)}" if high >= NAMED_DOUBLES["any"].start else "none"
    raise InputError(f"doubleRange is two totals from 0 to 21, like [9, 11], not {quoted(totals)}.")


def _true_count(count: Mapping[str, Any]) -> float | None:
    check_keys(count, ("system", "trueCount"), "key", "count")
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
