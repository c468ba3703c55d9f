"""The table of returns, and a page for each paytable."""

import hashlib
import re
from collections.abc import Iterator

from ..book import Book
from ..output.sheets.model import Listing
from ..output.sheets.sheet import content_of
from ..site.pages import Download, Page
from ..storage.store import Store
from .game import VideoPoker
from .results import GameSummary

_LONGEST_STEM = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def pages(store: Store) -> Iterator[Page]:
    book, rows = Book(store), []
    for summary in sorted(book.video_poker_games(), key=lambda s: (-s.total_return, s.game)):
        game, path = book.video_poker(summary.game), f"video-poker/{file_stem(summary.game)}.html"
        yield _game_page(game, path)
        rows.append((summary, path, _wild_cards(summary), game.strategy().total_return))
    yield Page("index.html", "returns.html", {"rows": rows}, "Video poker")


def file_stem(game_id: str) -> str:
    """A name that is safe in any file system and URL, and that no other id gets."""
    stem = re.sub(r"[^a-z0-9]+", "-", game_id.lower())[:_LONGEST_STEM].strip("-")
    if stem == game_id and not _WINDOWS_DEVICE.fullmatch(stem):
        return stem
    return f"{stem or 'game'}--{hashlib.sha256(game_id.encode()).hexdigest()[:12]}"


def _game_page(game: VideoPoker, path: str) -> Page:
    download = Download("Strategy card", f"card-{file_stem(game.id)}", game.sheet())
    card = content_of(download.sheet)
    # The page has a fuller paytable than the card's own.
    blocks = tuple(block for block in card.blocks if not isinstance(block, Listing))
    card = card._replace(title="Strategy card", blocks=blocks)
    return Page(
        path,
        "game.html",
        {"game": game, "returns": game.returns(), "card": card},
        downloads=[download],
    )


def _wild_cards(game: GameSummary) -> str:
    wilds = ["deuces"] * game.deuces_wild
    if game.jokers:
        wilds.append("joker" if game.jokers == 1 else f"{game.jokers} jokers")
    return ", ".join(wilds) or "none"
