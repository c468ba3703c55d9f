"""The site on a host: its weight, slow and missing files, and working offline."""

import gzip
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest

from oddsbook.query.site.folder import SiteFolder
from oddsbook.query.site.offline import offline_files

from .phone import PHONE, Phone

pytestmark = pytest.mark.browser

ANSWERS = {
    "video-poker/jacks-or-better-9-6.html#hand=KsTs9d3s4h": "Hold K♠",
    "blackjack.html#decks=8&hand=T6&dealer=2": "Stand",
    "holdem.html#hero=AKs&villain=AA": "AKs 12.14%",
    "push-fold.html#stack=12&hand=A5o": "Small blind: push",
    "index.html#filter=FPDW": "100.7620%",
}


@contextmanager
def hosted(site):
    """Under a path with a space in it."""
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent.parent)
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
    own = address.partition(".")[0].replace("index", "returns")
    assert all(name.startswith(f"assets/{own}") for name in names if name.endswith("-data.js"))


@pytest.mark.parametrize("address", list(ANSWERS)[1:])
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


def test_it_works_offline_and_picks_up_a_new_book(browser, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "some path" / "site")
    (copy / "assets/push-fold/3-data.js").rename(tmp_path / "lost")
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        with hosted(copy) as root:
            phone = Phone(page, root)
            phone.open("holdem.html")
            page.wait_for_selector(":text('Saved on this device')", timeout=90_000)
            manifest = context.new_cdp_session(page).send("Page.getAppManifest")
            assert (manifest["errors"], "standalone" in manifest["data"]) == ([], True)

            (tmp_path / "lost").rename(copy / "assets/push-fold/3-data.js")
            files = {name: (copy / name).read_bytes() for name in SiteFolder(copy).names}
            del files["oddsbook-offline.js"]
            files["index.html"] = files["index.html"].replace(b"Exact returns", b"New returns")
            SiteFolder(copy).update(files | offline_files(files, "index.html"))
            phone.open("index.html")
            page.wait_for_selector(":text('New returns')")
        for address, answer in ANSWERS.items():
            assert answer in phone.open(address)
        phone.open("")
        assert "New returns" in page.text_content("main")
