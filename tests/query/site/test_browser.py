"""The site in headless Chromium, against the library's answers."""

import os
import random
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from oddsbook.query.output.sheets.html import fragment
from oddsbook.query.video_poker.pages import file_stem
from oddsbook.schemas.blackjack.layout import STORED

from .conftest import OWN_ID, OWN_NAME

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DESKTOP, PHONE = {"width": 1200, "height": 800}, {"width": 360, "height": 740}

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(not CHROMIUM, reason="no chromium on PATH to test the site in"),
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # Playwright passes --no-sandbox unless it is asked for the sandbox, which root cannot have.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        yield playwright.chromium.launch(
            executable_path=CHROMIUM,
            chromium_sandbox=not is_root,
            args=["--disable-gpu", "--disable-quic"],
        )


@pytest.fixture
def page(browser):
    """Any complaint of the browser fails the test."""
    page, complaints = browser.new_page(viewport=DESKTOP), []
    for event in ("console", "pageerror", "requestfailed", "dialog"):
        page.on(event, lambda complaint: complaints.append(complaint))
    yield page
    page.close()
    assert complaints == []


def assert_shows(page, sheet):
    parsed = "html => Object.assign(document.createElement('div'), {innerHTML: html}).innerHTML"
    assert page.inner_html("#sheet") == page.evaluate(parsed, fragment(sheet._content, 1))


def shown_games(page):
    return page.locator("#returns tbody tr:visible a").all_text_contents()


def test_returns_sort_and_filter(page, site, own_book):
    games = own_book.video_poker_games()
    page.goto((site / "index.html").as_uri())
    assert shown_games(page)[0] == max(games, key=lambda game: game.total_return).name
    variances = {game.name: game.variance for game in games}
    for descending in (True, False):
        page.click("button:text('Variance')")
        shown = [variances[name] for name in shown_games(page)]
        assert shown == sorted(variances.values(), reverse=descending)
    page.click("button:text('Game')")
    initials = [name[0].lower() for name in shown_games(page) if name[0].isalpha()]
    assert initials == sorted(initials)
    page.fill("[name=filter]", "9/6 JACKS")
    assert own_book.video_poker().name in shown_games(page)
    assert all("9/6" in name and "Jacks" in name for name in shown_games(page))


def test_a_users_game_stays_text(page, site, own_book):
    page.goto((site / "index.html").as_uri())
    page.fill("[name=filter]", OWN_ID)
    assert shown_games(page) == [OWN_NAME]
    page.click("#returns tbody tr:visible a")
    assert page.text_content(".panel > h1") == OWN_NAME
    game = own_book.video_poker(OWN_ID)
    assert f"{game.returns().total_return:.4%}" in page.text_content(".headline")
    frequencies = page.locator("#pays td:nth-child(3)").all_text_contents()
    assert frequencies == [f"{line.probability:.8f}" for line in game.returns().lines]
    card = page.text_content("#sheet")
    assert all(line.text in card for line in game.strategy().rules)


def test_the_rule_picker_agrees_with_the_library(page, site, own_book):
    page.goto((site / "blackjack.html").as_uri())
    assert_shows(page, own_book.blackjack().sheet())
    choose = random.Random(6).choice
    for _ in range(12):
        rules = {name: choose(each) for name, each in STORED.items()}
        address = "&".join(f"{name}={value}" for name, value in rules.items())
        page.evaluate(
            "to => new Promise(go => { onhashchange = go; location.hash = to; })", address
        )
        game = own_book.blackjack(**rules)
        assert_shows(page, game.sheet())
        assert f" {abs(game.edge().ev):.4%}" in page.text_content("#perfect")


def test_a_choice_survives_a_reload(page, site, own_book):
    page.goto((site / "blackjack.html").as_uri() + "#decks=3")
    assert "decks=3" in page.text_content(".warning")
    page.select_option("[name=decks]", "1")
    page.select_option("[name=hit_soft_17]", label="stands")
    page.reload()
    assert_shows(page, own_book.blackjack(decks=1, hit_soft_17=False).sheet())
    assert page.is_hidden(".warning")


def test_the_stack_picker_works_on_a_host_under_a_path(page, site, own_book):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/some path/site/push-fold.html")
        finally:
            server.shutdown()
    for stack in (1, 7.3, 25):
        page.select_option("[name=stack]", str(stack))
        assert_shows(page, own_book.holdem.push_fold(stack).sheet())
    page.press("[type=range]", "ArrowLeft")
    assert_shows(page, own_book.holdem.push_fold(24.9).sheet())
    assert page.url.endswith("#stack=24.9")


def test_charts_show_without_javascript(browser, site, own_book):
    page = browser.new_page(java_script_enabled=False)
    for name, sheet in [
        ("blackjack", own_book.blackjack().sheet()),
        ("holdem", own_book.holdem.chart().sheet()),
        ("push-fold", own_book.holdem.push_fold(10).sheet()),
    ]:
        page.goto((site / f"{name}.html").as_uri())
        assert_shows(page, sheet)
        assert page.is_hidden(".picker")
    page.close()


def test_nothing_scrolls_sideways_on_a_phone(page, site):
    games = [OWN_ID, "double-double-bonus-9-6", "deuces-and-joker-royal-800"]
    page.set_viewport_size(PHONE)
    for path in [*site.glob("*.html"), *(site / f"video-poker/{file_stem(g)}.html" for g in games)]:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path.name
