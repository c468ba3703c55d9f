"""The site on a host: its weight, and slow and missing files."""

import gzip
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest

from .phone import PHONE, Phone

pytestmark = pytest.mark.browser

ANSWERS = {
    "video-poker/jacks-or-better-9-6.html#hand=KsTs9d3s4h": "Hold K♠",
    "blackjack.html#decks=8&hand=T6&dealer=2": "Stand",
    "holdem.html#hero=AKs&villain=AA": "AKs 12.14%",
    "push-fold.html#stack=12&hand=A5o": "Small blind: push",
    "blackjack.html#table=european&true_count=2&hand=T6&dealer=T": "Stand",
    "push-fold.html#players=9&stack=10&position=BTN&hand=A5o": "BTN: push",
    "video-poker/any.html#game=bonus-poker-7-5&hand=QcJc9c4d4h": "Hold 4♦ 4♥",
    "index.html#filter=FPDW": "100.7620%",
}


class QuietHost(SimpleHTTPRequestHandler):
    """A host that logs nothing, and whose files only the offline worker can keep."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(site):
    """Under a path with a space in it."""
    handler = partial(QuietHost, directory=site.parent.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.parent.name}/{site.name}"
        finally:
            server.shutdown()


@pytest.fixture
def visitor(browser, site):
    """Without the offline worker, so that every request is the page's own."""
    with hosted(site) as root, browser.new_context(viewport=PHONE, service_workers="block") as own:
        yield Phone(own.new_page(), root)


@pytest.mark.parametrize("address", ANSWERS)
def test_a_page_answers_within_150_kb(visitor, site, address):
    asked = []
    visitor.page.on("request", lambda request: asked.append(unquote(request.url)))
    assert ANSWERS[address] in visitor.open(address)
    names = [url.removeprefix(f"{visitor.root}/") for url in asked]
    assert sum(len(gzip.compress((site / name).read_bytes())) for name in names) < 150_000
    assert 1 <= sum(name.endswith("-data.js") for name in names) <= 3


@pytest.mark.parametrize("address", list(ANSWERS)[1:4])
@pytest.mark.parametrize("scripts", ["**/*-data.js", "**/*.js"])
def test_no_other_answer_shows_while_scripts_are_slow_or_missing(visitor, address, scripts):
    page, held = visitor.page, []
    page.route(scripts, lambda route: held.append(route))
    page.goto(f"{visitor.root}/{address}", wait_until="commit")
    page.wait_for_selector(".varies", state="attached")
    while not held:
        page.wait_for_timeout(10)
    assert page.is_hidden(".varies")
    assert page.is_visible("output")
    held.pop(0).abort()
    if "data" not in scripts:
        page.unroute_all(behavior="ignoreErrors")
        page.wait_for_selector("#broken")
        assert page.is_hidden("output")
    else:
        assert "did not load" in visitor.answer
        assert page.is_hidden(".varies")
        page.unroute(scripts)
        page.click(":text('Try again')")
        assert ANSWERS[address] in visitor.answer
        assert page.is_visible(".varies")


def test_a_late_script_does_not_bring_back_an_earlier_question(visitor):
    page, held = visitor.page, []
    visitor.open("holdem.html#hero=AKs")
    page.route("**/q-data.js", lambda route: held.append(route))
    page.fill("[name=villain]", "QQ")
    assert page.text_content("output") == ""
    page.fill("[name=villain]", "22")
    answer = visitor.answer
    held.pop().continue_()
    page.wait_for_function("arrived.has('holdem/q')")
    assert visitor.answer == answer
    assert "against 22" in page.text_content("#sheet header")


def test_a_question_that_the_site_lacks_shows_no_chart(visitor):
    assert "no answer for decks=3" in visitor.open("blackjack.html#decks=3")
    assert visitor.page.is_hidden("#sheet")
    visitor.page.select_option("[name=decks]", "4")
    assert "4 decks" in visitor.answer
    assert visitor.page.is_visible("#sheet")
