"""Makes the site's video poker pages: a searchable table of returns, and a page for each game."""

import hashlib
import re
from collections.abc import Iterator
from math import fsum

from ....schemas.support.errors import listed
from ....schemas.support.notes import note
from ....schemas.video_poker.model.families import FAMILIES
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.tables.book_paytables import all_paytables, ultimate_x_ids
from ....schemas.video_poker.tables.strategy import SITE_FOOTNOTES, card_recipe, footnoting_recipe
from ...book import Book
from ...output.sheets.model import Content
from ...site.pages import Download, Files, Page, data_script
from ...storage.store import Store
from ..game import VideoPoker, paytable_of
from ..lookups.results import GameSummary
from ..lookups.strategy.results import StrategyCard
from ..lookups.strategy.solved_card import SolvedCard
from ..output.sheets import sheet_content
from .hold_data import hold_data, line_data
from .search_data import search_data

_LONGEST_STEM = 60
_ANY = "any"
_TAKEN = re.compile(rf"{_ANY}|con|prn|aux|nul|(com|lpt)[0-9]")
"""The stem of the page for any game, and those of Windows' devices."""


def pages(store: Store) -> Iterator[Page]:
    """Yield a page for each stored paytable, the index that lists them, and one for any other."""
    book, rows = Book(store), []
    if ultimate_x := ultimate_x_ids(store.manifest):
        note(f"The site does not play Ultimate X, and has no page for {listed(ultimate_x)}.")
    summaries = book.video_poker_games(schedules=True)
    summaries.sort(key=lambda each: (-each.total_return, each.game))
    for summary in (each for each in summaries if not each.generated):
        game, path = book.video_poker(summary.game), f"video-poker/{file_stem(summary.game)}.html"
        yield (page := _game_page(game, path, store))
        rows.append((summary, path, _wild_cards(summary), page.values["card_return"]))
    schedules = [each for each in summaries if each.generated]
    paths = {summary.game: path for summary, path, *_ in rows}
    games = [game for game in all_paytables(store.manifest) if game.id in paths]
    values = {"rows": rows, "schedule_count": len(schedules)}
    data = data_script("returns", search_data(games, paths, schedules))
    yield Page("index.html", "returns.html", values, "Video poker", data=data)
    yield _page_of_any_game()


def file_stem(game_id: str) -> str:
    """Return a stem for a game's files that is safe in any file system and URL, and is unique."""
    stem = re.sub(r"[^a-z0-9]+", "-", game_id.lower())[:_LONGEST_STEM].strip("-")
    if stem == game_id and not _TAKEN.fullmatch(stem):
        return stem
    return f"{stem or 'game'}--{hashlib.sha256(game_id.encode()).hexdigest()[:12]}"


def footnoted_card(paytable: Paytable, store: Store) -> SolvedCard:
    """Return a game's stored card with a few footnotes, which are found now."""
    lines = SolvedCard(store.stored(card_recipe(paytable)), paytable, MAX_COINS).rules.lines
    tables = store.unstored(footnoting_recipe(paytable, lines))
    return SolvedCard(tables, paytable, MAX_COINS, SITE_FOOTNOTES)


def _game_page(game: VideoPoker, path: str, store: Store) -> Page:
    paytable, stem = paytable_of(game), file_stem(game.id)
    solved = footnoted_card(paytable, store)
    card = solved.printed("words")
    lookup = hold_data(paytable, solved.rules) | {
        "texts": [line.text for line in card.rules],
        "footnoteTexts": [note.text for note in card.exceptions],
    }
    values = {
        "game": game,
        "returns": game.returns(),
        "card": _card_content(card, paytable),
        "card_return": card.total_return,
        "jokers": paytable.jokers,
        "stem": stem,
    }
    download = Download("Card without footnotes", f"card-{stem}", game.sheet())
    data = data_script(f"video-poker/{stem}", lookup)
    return Page(path, "game.html", values, downloads=[download], data=data)


def _page_of_any_game() -> Page:
    data: Files = {}
    for family in FAMILIES:
        data |= data_script(f"video-poker/family/{family.id}", line_data(family.usual))
    families = sorted((family.name, family.paying({}).id) for family in FAMILIES)
    return Page(f"video-poker/{_ANY}.html", "any.html", {"families": families}, data=data)


def _card_content(card: StrategyCard, paytable: Paytable) -> Content:
    """Return a strategy card as its page shows it, with its return in the heading."""
    content = sheet_content(card, paytable, MAX_COINS)
    noted = card.total_return + fsum(note.gain for note in card.exceptions)
    with_notes = f", or {noted:.4%} with its footnotes" if card.exceptions else ""
    return content._replace(
        title=f"Strategy card for {card.name}",
        figure=f"This card returns {card.total_return:.4%}{with_notes}",
    )


def _wild_cards(game: GameSummary) -> str:
    wilds = ["deuces"] * game.deuces_wild
    if game.jokers:
        wilds.append("joker" if game.jokers == 1 else f"{game.jokers} jokers")
    return ", ".join(wilds) or "none"
