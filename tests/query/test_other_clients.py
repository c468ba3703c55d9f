"""The catalogue in Node's client, and in DuckDB-WASM from a static server, as the manual shows."""

import json
import re
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from ..checkout import ROOT
from ..plain_client import ask, near

MODULES = Path(sys.prefix) / "node" / "node_modules"
pytestmark = pytest.mark.skipif(not MODULES.exists(), reason="`make test` installs the clients")

QUERIES = [
    "FROM vp_best('A♥ K♥ Q♥ jack of hearts 9c', 'FPDW', coins := 1)",
    "SELECT hold, ev FROM vp_holds('4s 4d 7c 8c 9c', '9/6 jacks') LIMIT 2",
    "SELECT name, total_return FROM vp_returns ORDER BY total_return DESC LIMIT 2",
    "FROM bj_actions('8 8', 'A', decks := 2)",
    "SELECT max(ev) FROM bj_edges",
    "FROM holdem_equity('AhKh', 'QsQd')",
    "FROM holdem_equity('QQ+, AKs:0.5', 'top 5%')",
    "FROM holdem_flop_equity('AhKh', '7h4h2c')",
]


@pytest.fixture(scope="module")
def folder(book, tmp_path_factory):
    """The manual's two programs and their packages, beside the catalogue and no other table."""
    folder = shutil.copytree(ROOT / "docs" / "clients", tmp_path_factory.mktemp("clients") / "app")
    (folder / "node_modules").symlink_to(MODULES)
    shutil.copy(book.path / "oddsbook.duckdb", folder)
    return folder


def check_as_in_python(book, answers):
    for rows, due in zip(answers, ask(book.path, *QUERIES), strict=True):
        assert [list(row.values()) for row in rows] == list(map(near, due))


@pytest.mark.slow
def test_node(book, folder):
    def run(query):
        command = ["node", "lookup.mjs", "oddsbook.duckdb", query]
        return json.loads(subprocess.check_output(command, cwd=folder))

    check_as_in_python(book, map(run, QUERIES))


class RangeHandler(SimpleHTTPRequestHandler):
    """A static server that can send a part of a file, as real ones do."""

    def log_message(self, *_):
        pass

    def send_head(self):
        asked = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        if not asked:
            self.server.whole_files.append((self.command, self.path))
            return super().send_head()
        path = Path(self.translate_path(self.path))
        size = path.stat().st_size
        first, last = int(asked[1]), min(int(asked[2] or size), size - 1)
        self.send_response(206)
        self.send_header("Content-Range", f"bytes {first}-{last}/{size}")
        self.send_header("Content-Length", str(last - first + 1))
        self.end_headers()
        if self.command == "GET":
            with path.open("rb") as file:
                file.seek(first)
                self.server.bytes_in_parts += self.wfile.write(file.read(last - first + 1))
        return None


@pytest.fixture
def server(folder):
    def handler(*arguments):
        return RangeHandler(*arguments, directory=folder)

    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        running.whole_files, running.bytes_in_parts = [], 0
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.mark.browser
def test_wasm_fetches_only_what_it_reads_from_a_static_server(book, browser, server):
    page, origin = browser.new_page(), f"http://127.0.0.1:{server.server_port}/"
    page.context.route(lambda url: not url.startswith(origin), lambda route: route.abort())
    page.goto(f"{origin}lookup.html")
    page.locator("output", has_text="Hold Ts Js Qs").wait_for(timeout=120_000)
    assert 0 < server.bytes_in_parts < 10_000_000
    check_as_in_python(book, [page.evaluate("query => ask(query)", query) for query in QUERIES])
    assert ("GET", "/oddsbook.duckdb") not in server.whole_files
    page.close()
