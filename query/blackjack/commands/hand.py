"""`oddsbook bj hand`."""

import json
from dataclasses import asdict, replace
from typing import Annotated, Any

import typer

from ....schemas.blackjack.model.cards import ACE, BLACKJACK, TEN, is_natural, is_soft, total
from ....schemas.blackjack.model.levels import PERFECT, SIMPLE
from ....schemas.blackjack.model.rule_values import as_odds
from ....schemas.blackjack.model.rules import MOST_HANDS, Rules, is_checked
from ....schemas.support.errors import InputError
from ...cli.commands import OpenBook, command, option, switch
from ...cli.typed_words import LooseCards, Takes
from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import Decision
from ..parsing.cards import check_suits, is_a_hand, parse_level
from ..parsing.counts import CountNow
from ..parsing.module_options import ModuleOptions, read_options
from .options import LEVEL_HELP, GivenCount, GivenRules, SeenCards, show_cards, table_terms


@command(
    "bj hand 10 6 --dealer K",
    "bj hand A7 --dealer 2 --decks 2 --s17 --level easy",
    "bj hand T T --dealer 6 --true-count 5",
    "bj hand 8 8 --dealer T --table european",
    'bj hand 9 7 --dealer A --decks 1 --seen "2 3 4 5 5 6" --unchecked',
    loose_cards=LooseCards(is_a_hand, belongs=bool),
    reads_lines=True,
)
def hand(
    cards: Annotated[
        list[str], typer.Argument(metavar="CARDS", help="Your cards: A or 1, 2 to 10, T, J, Q, K.")
    ],
    dealer: Annotated[str, Takes.ONE_CARD, option("CARD", "The dealer's upcard.")],
    book: OpenBook,
    rules: GivenRules,
    seen: SeenCards,
    typed_count: GivenCount,
    level: Annotated[str | None, option("NAME", f"{LEVEL_HELP} Default: perfect play.")] = None,
    hands: Annotated[int, option("N", "Your hands, after splitting.")] = 1,
    split_aces: Annotated[
        bool, switch("--split-aces", "This hand comes from splitting aces.")
    ] = False,
    unchecked: Annotated[
        bool, switch("--unchecked", "The dealer has yet to check: decide insurance.")
    ] = False,
    no_insurance: Annotated[bool, switch("--no-insurance", "Insurance is not on offer.")] = False,
    options: Annotated[
        str | None, option("JSON", "Options with blackjack-strategy's keys.")
    ] = None,
) -> Answer:
    """The best action for a hand, and the EV of each."""
    module = _module_options(options)
    if module.spare_hands:
        raise InputError(f"EVs are solved for a maxSplitHands of 1 to {MOST_HANDS}.")
    if no_insurance and not unchecked:
        raise InputError("--no-insurance is for a dealer who has yet to check. Add --unchecked.")
    is_offered = _agreed(
        "offer of insurance", False if no_insurance else None, module.offer_insurance
    )
    level = _agreed("level", None if level is None else parse_level(level), module.level)
    true_count = _agreed("true count", typed_count.true_count, module.true_count)
    as_the_module = options is not None and "hit_split_aces" not in rules
    game = book.blackjack(**_merged(rules, module)).after_seeing(seen)
    now = replace(typed_count, true_count=true_count).now(game)
    if now and module.true_count is not None:
        _agreed("count", now.count.key, "hi-lo")
    if seen:  # A suit can repeat between the two, which the shoe alone cannot tell.
        check_suits(" ".join([seen, *cards, dealer]), game.rules.decks)
    decision = game.best_action(
        " ".join(cards),
        dealer,
        level=level or (PERFECT if options is None else SIMPLE),
        hands=hands,
        split_aces=split_aces or (False if as_the_module else None),
        insurance_offered=unchecked and is_offered is not False,
        **now.keywords if now else {},
    )
    best = max(decision.ev.values())
    fields = [
        Field("action", "Action", str.capitalize),
        number("ev", "Approximate EV" if decision.approximate else "EV", "+.4f"),
        Field("cost", "Costs", lambda cost: f"{cost:.4f}" if cost else "", "right"),
        Field("after_peek"),
        Field("advice"),
        Field("approximate"),
    ]
    rows = [
        (action, ev, best - ev, decision.after_peek, decision.action, decision.approximate)
        for action, ev in decision.ev.items()
    ]
    is_split = hands > 1 or split_aces
    remarks = [
        _why(decision, now),
        _insurance(decision, seen, now) if seen or decision.action not in decision.ev else "",
        _even_money(decision, game.rules, now),
        table_terms(game, seen),
        _condition(decision, game.rules),
        "The cards in your other hands count only if they are in --seen." if is_split else "",
    ]
    figure = origin = ""
    if is_split and ACE in decision.cards and set(decision.cards) != {ACE}:
        origin = ", from split aces" if split_aces else ", from a split that was not of aces"
    if now:
        figure = f"{now} · "
    elif decision.action in decision.ev:
        about = "≈ " if decision.approximate and decision.action == "split" else ""
        figure = f"{about}{decision.ev[decision.action]:+.4f} per bet · "
    return Answer(
        {**asdict(decision), "rules": asdict(game.rules)},
        [Grid(fields, rows)],
        headline=_headline(decision, game.rules),
        context=figure + _situation(decision, is_split) + origin,
        footer="\n".join(filter(None, remarks)),
    )


def _module_options(text: str | None) -> ModuleOptions:
    try:
        document = None if text is None else json.loads(text)
    except (ValueError, RecursionError) as error:
        example = "'{\"numberOfDecks\": 2}'"
        raise InputError(f"--options takes JSON, like {example}: {error}.") from None
    return read_options(document)


def _agreed(what: str, from_flag: Any, from_options: Any) -> Any:
    if None not in (from_flag, from_options) and from_flag != from_options:
        raise InputError(
            f"--options gives the {what} as {from_options}, and a flag as {from_flag}."
        )
    return from_options if from_flag is None else from_flag


def _merged(flags: dict[str, Any], module: ModuleOptions) -> dict[str, Any]:
    keys = asdict(Rules(**module.rules))
    return flags | {
        name: _agreed(f"rule {name}", flags.get(name), keys[name]) for name in module.rules
    }


def _headline(decision: Decision, rules: Rules) -> str:
    if total(decision.cards) > BLACKJACK:
        return "Bust"
    if 0 < rules.charlie <= len(decision.cards) and decision.action == "stand":
        return "Stand: that is a Charlie"
    words = {"insurance": "Take insurance", "noinsurance": "No insurance"}
    advice = words.get(decision.action, decision.action.capitalize())
    if decision.even_money in (None, decision.action == "insurance"):
        return advice
    return f"{advice}, but {'take' if decision.even_money else 'decline'} even money"


def _situation(decision: Decision, is_split: bool) -> str:
    cards, points = decision.cards, total(decision.cards)
    kind = f"{'soft' if is_soft(cards) else 'hard'} {points}"
    if is_natural(cards) and not is_split:
        kind = "blackjack"
    return f"{show_cards(cards)} ({kind}) against {show_cards([decision.dealer])}"


def _why(decision: Decision, now: CountNow | None) -> str:
    remarks = []
    if now:
        effect = "changes" if decision.by_count else "does not change"
        remarks.append(f"A {_count_words(now)} {effect} this play.")
        remarks.append("The EVs are approximate: they are those of the average shoe at that count.")
    if decision.cost:
        remarks.append(f"At level {decision.level}, this choice costs {decision.cost:.4f} per bet.")
    elif decision.level != PERFECT:
        remarks.append(f"Level {decision.level} agrees with perfect play here.")
    return "\n".join(remarks)


def _count_words(now: CountNow) -> str:
    return f"{now.count.kind} of {now.value:+g}"


def _insurance(decision: Decision, seen: str, now: CountNow | None) -> str:
    if (ev := decision.insurance_ev) is None:
        return ""
    if now:
        return f"At that count, insurance makes about {ev:+.2%} of its stake."
    shoe, verdict = (
        "the cards that are left" if seen else "a full shoe",
        "is" if ev > 0 else "is not",
    )
    return f"From {shoe}, insurance {verdict} worth taking: {ev:+.2%} of its stake."


def _even_money(decision: Decision, rules: Rules, now: CountNow | None) -> str:
    if decision.even_money is None:
        return ""
    advice = "Take even money if it is offered" if decision.even_money else "Decline even money"
    grounds = f", going by a {_count_words(now)}" if now else ""
    return f"{advice}{grounds}. A blackjack pays {as_odds(rules.blackjack_pays)} here."


def _condition(decision: Decision, rules: Rules) -> str:
    if decision.dealer not in (ACE, TEN):
        return "EVs are per initial bet."
    if decision.after_peek:
        return "EVs are per initial bet, after the peek: the dealer has no blackjack."
    if is_checked(rules, decision.dealer):
        return "EVs are per initial bet, before the peek: the dealer may have blackjack."
    return "EVs are per initial bet. With no peek, the dealer may have blackjack."
