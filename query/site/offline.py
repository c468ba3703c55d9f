"""The files that let a browser keep the site, and put it on the home screen."""

import json
from pathlib import Path

from ...schemas.manifest import checksum
from ..output.sheets.compiler import compiled
from .pages import Files

_WORKER = Path(__file__).with_name("templates") / "offline.worker"
_NAVY = "#17324d"
_ICON = f"""#set page(width: 1in, height: 1in, margin: 0pt, fill: rgb("{_NAVY}"))
#place(center + horizon, text(64pt, white, font: "DejaVu Sans", top-edge: "bounds", "♠"))"""
_ICON_SIZES = (192, 512)
_CHECKSUM_DIGITS = 12


def offline_files(site: Files, home: str) -> Files:
    """Return the icons, the web manifest and the service worker for a site's files.

    The worker lists every file with its checksum, so a browser sees when any has changed.
    """
    icons = {size: f"oddsbook-{size}.png" for size in _ICON_SIZES}
    manifest = {
        "name": "Oddsbook",
        "start_url": f"../{home}",
        "scope": "../",
        "display": "standalone",
        "theme_color": _NAVY,
        "background_color": _NAVY,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, name in icons.items()
        ],
    }
    files = {f"assets/{name}": _icon(size) for size, name in icons.items()}
    files["assets/oddsbook.webmanifest"] = json.dumps(manifest).encode()
    sums = {name: checksum(content)[:_CHECKSUM_DIGITS] for name, content in (site | files).items()}
    worker = f"const CHECKSUMS = {json.dumps(sums, sort_keys=True)};\n{_WORKER.read_text('utf-8')}"
    return files | {"oddsbook-offline.js": worker.encode()}


def _icon(pixels: int) -> bytes:
    return compiled(_ICON.encode(), "png", {}, ppi=pixels)
