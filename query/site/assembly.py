"""Gathers the games' pages into one site, with a menu, assets and PDFs."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from pathlib import Path

from joblib import cpu_count

from ...schemas import card_grammar, cards
from ...schemas.games import GAMES
from ..output.sheets.html import stylesheet, templates_in
from ..storage.store import Store
from .offline import offline_files
from .pages import Files, Page, drawn

_MOST_WORKERS = 8
_TEMPLATES = Path(__file__).with_name("templates")


def site_files(store: Store) -> Files:
    """Return every file of a book's site. Threads typeset the PDFs while the pages are made."""
    with ThreadPoolExecutor(min(cpu_count(), _MOST_WORKERS)) as typesetters:
        pdfs: dict[str, Future[bytes]] = {}
        sections: dict[Path, list[Page]] = defaultdict(list)
        try:
            for templates, page in _pages(store):
                sections[templates].append(page)
                for each in page.downloads:
                    for paper, path in each.paths().items():
                        typeset = partial(each.sheet.render, "pdf", paper=paper)
                        # The context carries a sheet's notes back from the other thread.
                        pdfs[path] = typesetters.submit(copy_context().run, typeset)
            menu = _menu(page for section in sections.values() for page in section)
            files = _assets([_TEMPLATES, *sections]) | _rendered(sections, menu)
            files |= {path: pdf.result() for path, pdf in pdfs.items()}
        finally:
            typesetters.shutdown(cancel_futures=True)  # So that Ctrl-C need not wait for them all.
    return files | offline_files(files, home=menu[0][0])


def cards_script() -> str:
    """Return `cards.js`, headed by the grammar that it parses cards with."""
    grammar = {
        "RANKS": cards.RANKS,
        "SUITS": cards.SUITS,
        "SUIT_SYMBOLS": cards.SUIT_SYMBOLS,
        "JOKER": cards.spell(cards.JOKER),
        "INVISIBLE": card_grammar.INVISIBLE,
        "LOOK_ALIKES": card_grammar.LOOK_ALIKES,
        "IN_WORDS": card_grammar.IN_WORDS,
        "SEPARATORS": card_grammar.SEPARATORS,
        "CARD": card_grammar.CARD,
    }
    script = (_TEMPLATES / "cards.js").read_text(encoding="utf-8")
    return f"const CARD_GRAMMAR = {json.dumps(grammar)};\n{script}"


def _pages(store: Store) -> Iterator[tuple[Path, Page]]:
    """Yield every game's pages, each with the folder of that game's templates."""
    for game in GAMES:
        module = game.load("query", "site.pages")
        templates = Path(str(module.__file__)).with_name("templates")
        yield from ((templates, page) for page in module.pages(store))


def _menu(pages: Iterable[Page]) -> list[tuple[str, str]]:
    entries = ((page.path, page.menu) for page in pages if page.menu)
    return sorted(entries, key=lambda entry: (entry[0] != "index.html", entry[0]))


def _rendered(sections: dict[Path, list[Page]], menu: list[tuple[str, str]]) -> Files:
    files: Files = {}
    for templates, section in sections.items():
        environment = templates_in(templates, _TEMPLATES)
        environment.filters.update(spec=format, drawn=drawn)
        for page in section:
            # Templates start every link with `root`, so that the site works wherever it is put.
            html = environment.get_template(page.template).render(
                page.values, root="../" * page.path.count("/"), menu=menu, downloads=page.downloads
            )
            files |= {page.path: html.encode(), **(page.data or {})}
    return files


def _assets(folders: Iterable[Path]) -> Files:
    static = (
        path for folder in folders for kind in ("css", "js") for path in folder.glob(f"*.{kind}")
    )
    texts = {path.name: path.read_text(encoding="utf-8") for path in static}
    texts |= {"sheet.css": stylesheet(), "cards.js": cards_script()}
    return {f"assets/{name}": text.encode() for name, text in texts.items()}
