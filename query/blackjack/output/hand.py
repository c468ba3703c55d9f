"""The answer of `bj hand`."""

from dataclasses import asdict

from ....schemas.blackjack.model.cards import ACE, BLACKJACK, TEN, is_natural, is_soft, total
from ....schemas.blackjack.model.counts import CountNow
from ....schemas.blackjack.model.levels import PERFECT
from ....schemas.blackjack.model.rule_values import as_odds
from ....schemas.blackjack.model.rules import Rules, is_checked
from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import Decision
from .wording import show_cards, table_terms


def hand_answer(
    decision: Decision,
    rules: Rules,
    now: CountNow | None,
    cards_left: int | None,
    hands: int,
    split_aces: bool,
) -> Answer:
    """Return the advice for a hand above its EVs. `cards_left` is None if no card was seen."""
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
    is_split, seen = hands > 1 or split_aces, cards_left is not None
    remarks = [
        _why(decision, now),
        _insurance(decision, seen, now) if seen or decision.action not in decision.ev else "",
        _even_money(decision, rules, now),
        table_terms(rules, cards_left),
        _condition(decision, rules),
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
        {**asdict(decision), "rules": asdict(rules)},
        [Grid(fields, rows)],
        headline=_headline(decision, rules),
        context=figure + _situation(decision, is_split) + origin,
        footer="\n".join(filter(None, remarks)),
    )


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
    """Return the remarks on what the count or the level did to the play."""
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


def _insurance(decision: Decision, seen: bool, now: CountNow | None) -> str:
    if (ev := decision.insurance_ev) is None:
        return ""
    if now:
        return f"At that count, insurance makes about {ev:+.2%} of its stake."
    shoe = "the cards that are left" if seen else "a full shoe"
    verdict = "is" if ev > 0 else "is not"
    return f"From {shoe}, insurance {verdict} worth taking: {ev:+.2%} of its stake."


def _even_money(decision: Decision, rules: Rules, now: CountNow | None) -> str:
    if decision.even_money is None:
        return ""
    advice = "Take even money if it is offered" if decision.even_money else "Decline even money"
    grounds = f", going by a {_count_words(now)}" if now else ""
    return f"{advice}{grounds}. A blackjack pays {as_odds(rules.blackjack_pays)} here."


def _condition(decision: Decision, rules: Rules) -> str:
    """Return the sentence that says whether the EVs allow for a dealer blackjack."""
    if decision.dealer not in (ACE, TEN):
        return "EVs are per initial bet."
    if decision.after_peek:
        return "EVs are per initial bet, after the peek: the dealer has no blackjack."
    if is_checked(rules, decision.dealer):
        return "EVs are per initial bet, before the peek: the dealer may have blackjack."
    return "EVs are per initial bet. With no peek, the dealer may have blackjack."
