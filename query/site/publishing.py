"""Publishes a book's site, unless the folder already holds exactly that site."""

from importlib.metadata import version
from pathlib import Path

from ...schemas.manifest import checksum
from ..storage.store import Store
from .folder import SiteFolder

_SOURCE_ROOT = Path(__file__).parents[2]
_SOURCE_KINDS = {".css", ".html", ".js", ".py", ".toml", ".typ", ".worker"}


def publish(store: Store, folder: Path) -> list[Path]:
    """Write the site, and return its files, whether or not they had to change."""
    target = SiteFolder(folder)  # Refuses an unusable folder before the work.
    store.reload()
    if not target.is_intact(_origin(store)):
        from .assembly import site_files

        files = site_files(store)  # It may build tables, and so change the origin.
        target.update(files, _origin(store))
    return [folder / name for name in target.names]


def _origin(store: Store) -> str:
    """Return a checksum of what a site is made from: the book, this code and its libraries."""
    paths = (path for top in ("query", "schemas") for path in (_SOURCE_ROOT / top).rglob("*"))
    sources = (path.read_bytes() for path in sorted(paths) if path.suffix in _SOURCE_KINDS)
    libraries = (version(name).encode() for name in ("jinja2", "matplotlib", "typst"))
    return checksum(b"\0".join([store.manifest.encode(), *libraries, *sources]))
