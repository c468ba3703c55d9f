"""The options that `oddsbook bj` commands share, and how their answers speak of a game."""

from collections.abc import Iterable
from dataclasses import asdict
from inspect import Parameter, Signature
from typing import Annotated, Any, TypeAlias

import typer

from ....schemas.blackjack.cards import letter
from ....schemas.blackjack.levels import LEVELS
from ....schemas.blackjack.rules import DEFAULTS, RULES, Rule, Rules
from ....schemas.errors import listed
from ...cli.commands import OpenBook, Shared, option
from ...output.answer import Field, counted, number
from ..game import Blackjack

LEVEL_HELP = f"{listed(LEVELS)}."


def _flag(name: str, rule: Rule) -> Parameter:
    flag, _, metavar = rule.flag.partition(" ")
    meaning = f"{rule.meaning}: {rule.takes}." if rule.takes else f"{rule.meaning}."
    option = typer.Option(flag, help=meaning, metavar=metavar or None, rich_help_panel="Rules")
    usual = DEFAULTS[name]
    if isinstance(usual, float):  # Typed as it is said, such as 3:2.
        usual = rule.words(usual)
    annotation: Any = Annotated[type(usual), option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=usual, annotation=annotation)


def _rules(**flags: Any) -> Rules:
    return Rules(**flags)


vars(_rules)["__signature__"] = Signature([_flag(name, rule) for name, rule in RULES.items()])


TableRules: TypeAlias = Annotated[Rules, Shared(_rules)]


def _given_rules(ctx: typer.Context, rules: TableRules) -> dict[str, Any]:
    sources = {name: ctx.get_parameter_source(name) for name in RULES}
    given = (name for name, source in sources.items() if source and source.name != "DEFAULT")
    return {name: getattr(rules, name) for name in given}


GivenRules: TypeAlias = Annotated[dict[str, Any], Shared(_given_rules)]
"""Only the rules that were typed."""


def _game(book: OpenBook, rules: TableRules) -> Blackjack:
    return book.blackjack(**asdict(rules))


def _seen(
    seen: Annotated[
        list[str] | None, option("CARDS", 'Cards gone before this deal, in quotes: "5 4 K".')
    ] = None,
) -> str:
    return " ".join(seen or ()).strip()


ChosenBlackjack: TypeAlias = Annotated[Blackjack, Shared(_game)]
Seen: TypeAlias = Annotated[str, Shared(_seen)]


def table_terms(game: Blackjack, seen: str) -> str:
    left = f"\n{counted(game.cards_left, 'card')} were left before this deal." if seen else ""
    return f"{game.rules}{left}"


def show_cards(values: Iterable[int]) -> str:
    return " ".join(map(letter, values)).replace("T", "10")


def ev_fields() -> list[Field]:
    return [number("ev", "Your EV", "+.4%"), number("house_edge", "House edge", ".4%")]
