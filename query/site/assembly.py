"""Gathers the games' pages into one site, with a menu, assets and PDFs."""

from collections.abc import Iterable
from pathlib import Path

from joblib import Parallel, cpu_count, delayed

from ...schemas.games import GAMES
from ..output.sheets.html import stylesheet, templates_in
from ..storage.store import Store
from .offline import offline_files
from .pages import Download, Files, Page, drawn

_MOST_WORKERS = 8
_TEMPLATES = Path(__file__).with_name("templates")


def site_files(store: Store) -> Files:
    sections: dict[Path, list[Page]] = {}
    for game in GAMES:
        module = game.load("query", "pages")
        sections[Path(str(module.__file__)).with_name("templates")] = list(module.pages(store))
    pages = [page for section in sections.values() for page in section]
    entries = ((page.path, page.menu) for page in pages if page.menu)
    menu = sorted(entries, key=lambda entry: (entry[0] != "index.html", entry[0]))
    files = _assets([_TEMPLATES, *sections]) | _pdfs(d for page in pages for d in page.downloads)
    for templates, section in sections.items():
        environment = templates_in(templates, _TEMPLATES)
        environment.filters.update(spec=format, drawn=drawn)
        for page in section:
            # Templates start every link with `root`, so that the site works wherever it is put.
            html = environment.get_template(page.template).render(
                page.values, root="../" * page.path.count("/"), menu=menu, downloads=page.downloads
            )
            files |= {page.path: html.encode(), **(page.data or {})}
    return files | offline_files(files, home=menu[0][0])


def _assets(folders: Iterable[Path]) -> Files:
    static = (
        path for folder in folders for kind in ("css", "js") for path in folder.glob(f"*.{kind}")
    )
    texts = {path.name: path.read_text(encoding="utf-8") for path in static}
    texts["sheet.css"] = stylesheet()
    return {f"assets/{name}": text.encode() for name, text in texts.items()}


def _pdfs(downloads: Iterable[Download]) -> Files:
    """Typesetting takes most of the time of publishing, so threads share it."""
    jobs = {
        path: delayed(each.sheet.render)("pdf", paper=paper)
        for each in downloads
        for paper, path in each.paths().items()
    }
    workers = Parallel(min(cpu_count(), _MOST_WORKERS), backend="threading")
    return dict(zip(jobs, workers(jobs.values()), strict=True))
