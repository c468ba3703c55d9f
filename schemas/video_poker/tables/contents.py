"""Lists video poker's part of a book: its tables, views and macros, and the jobs that fill it."""

from collections.abc import Collection
from dataclasses import replace

from ...manifest import Manifest
from ...sql import Definition, Relation, literal
from ...tables import Recipe
from ..model.lines import MAX_COINS
from ..model.variants import versions_of
from . import book_paytables, layout, schedules, strategy as cards, ultimate_x, views

_WRONG_BELOW_FIVE_COINS = {
    "510717855dd372730cfcc2c93a8e51f5c6afe28ce271ba0f71fc700a2c3ae4a2": "triple-double-bonus-9-7"
}
"""The games that a release solved with wrong short-coin pays, by the fingerprint of that job."""


def _with_only_true_rows(relation: Relation) -> Relation:
    """Return a view of games without the stored figures that would mislead.

    Stored games of Ultimate X are left out, since these figures count no multipliers. Where an
    older release stored wrong pays below five coins, the figures at those bets are NULL.
    """
    if not isinstance(relation, Definition) or "game" not in relation.key:
        return relation

    def sql(manifest: Manifest) -> str:
        body = relation.body(manifest)
        if ids := ", ".join(map(literal, book_paytables.ultimate_x_ids(manifest))):
            body = f"SELECT * FROM (\n{body}\n) WHERE game NOT IN ({ids})"
        if (
            layout.SUMMARIES in relation.needs
            and "coins" in relation.key
            and (ids := ", ".join(map(literal, _unmended_ids(manifest))))
        ):
            is_true = f"coins = {MAX_COINS} OR game NOT IN ({ids})"
            figures = (column.name for column in relation.columns if column.type == "DOUBLE")
            known = ", ".join(f"CASE WHEN {is_true} THEN {name} END AS {name}" for name in figures)
            body = f"SELECT * REPLACE ({known}) FROM (\n{body}\n)"
        return body

    return replace(relation, sql=sql)


def _unmended_ids(manifest: Manifest) -> list[str]:
    """Return the games whose files in this book still have wrong pays below five coins."""
    built = {entry.fingerprint for entry in manifest.entries.values()}
    return [game for fingerprint, game in _WRONG_BELOW_FIVE_COINS.items() if fingerprint in built]


_PLAIN: tuple[Relation, ...] = (
    layout.FORMS,
    *layout.TABLES,
    *views.DEFINITIONS,
    *cards.RELATIONS,
)
RELATIONS = (
    *map(_with_only_true_rows, _PLAIN),
    *(schedules.SCHEDULES, *ultimate_x.RELATIONS),
)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    """Return the jobs that build the games whose ids are in `keys`, or with None everything."""
    ids = book_paytables.all_ids(manifest)
    wanted = ids if keys is None else [key for key in keys if key in ids]
    paytables = [book_paytables.paytable_by_id(key, manifest) for key in wanted]
    versions = filter(None, map(versions_of, paytables))
    return [
        layout.FORMS_RECIPE,
        *(job(each) for each in paytables for job in (layout.recipe_for, cards.card_recipe)),
        *map(ultimate_x.ultimate_x_recipe, versions),
        *([schedules.schedules_recipe()] if keys is None else []),
    ]
