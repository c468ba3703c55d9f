"""What every page owes to small screens, screen readers and printers."""

import re
import sys
from pathlib import Path

import pytest

from oddsbook.query.video_poker.site.pages import file_stem

from .conftest import OWN_ID
from .phone import Phone

pytestmark = pytest.mark.browser

AXE = Path(sys.prefix) / "node/node_modules/axe-core/axe.min.js"
WITH_SHEETS = [
    "video-poker/deuces-and-joker-royal-800.html#hand=Jk2sTs9d3s",
    f"video-poker/{file_stem(OWN_ID)}.html#hand=Ks",
    "blackjack.html#decks=2&hand=T6&dealer=T",
    "holdem.html#hero=AKs&villain=QQ",
    "push-fold.html#stack=12&hand=A5o",
]
ADDRESSES = [
    *WITH_SHEETS,
    "index.html#filter=8/5",
    "video-poker/any.html#game=bonus-poker-7-5&hand=QcJc9c4d4h",
    "blackjack.html#table=european&true_count=2&hand=16&dealer=A",
]

_SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("#sheet td, #sheet small")]
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
_LOWEST_TARGET = """Math.min(...[...document.querySelectorAll("a, button, select, input, summary")]
  .filter((each) => each.checkVisibility() && !each.closest(".advice"))
  .map((each) => each.getBoundingClientRect().height))"""


@pytest.mark.skipif(not AXE.exists(), reason="`make test` installs axe-core if there is npm")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(phone, scheme):
    def violations():
        phone.page.add_script_tag(path=AXE)
        found = phone.page.evaluate("them => axe.run(...them)", [context, options])["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found]

    # The rows of a grid are all alike, and checking each one's contrast takes seconds.
    context = {"exclude": [[".dense tbody tr:nth-child(n+3)"]]}
    options = {"preload": False, "resultTypes": ["violations"]}
    if scheme == "dark":  # Only the colours differ.
        options["runOnly"] = ["color-contrast", "link-in-text-block"]
    phone.page.emulate_media(color_scheme=scheme)
    for address in [*ADDRESSES[:: 1 + (scheme == "dark")], "blackjack.html#decks=3"]:
        phone.open(address)
        assert violations() == [], address
    phone.open(ADDRESSES[0])
    phone.page.tap("#practise")
    assert violations() == []


@pytest.mark.parametrize("address", ADDRESSES)
def test_the_narrowest_phone(phone, address):
    page = phone.page
    page.set_viewport_size({"width": 320, "height": 568})
    phone.open(address)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate("output.firstChild.getBoundingClientRect().top") < 568 or "Ks" in address
    assert page.evaluate(_LOWEST_TARGET) >= 43.5
    assert page.evaluate(_SMALLEST_TEXT) >= 12
    page.add_style_tag(content="html { font-size: 150% }")
    assert page.evaluate(_SMALLEST_TEXT) >= 18
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("address", WITH_SHEETS)
def test_what_is_shown_prints_on_a_page_or_on_bank_cards(phone, address):
    page = phone.page
    phone.open(address)
    page.evaluate("() => { window.print = () => {}; }")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 2
    page.tap(":text('Print wallet size')")
    sizes = "panels => panels.map((each) => each.scrollHeight - each.clientHeight)"
    assert set(page.eval_on_selector_all(".wallet .oddsbook-sheet", sizes)) == {0}
    rows = [page.locator(f"{whose} tr").all_text_contents() for whose in (".wallet", "#sheet")]
    assert rows[0] == rows[1]
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


def test_charts_show_without_javascript(browser, site, own_book):
    page = browser.new_page(java_script_enabled=False)
    for name, sheet in [
        ("blackjack", own_book.blackjack().sheet()),
        ("holdem", own_book.holdem.chart().sheet()),
        ("push-fold", own_book.holdem.push_fold(10).sheet()),
    ]:
        page.goto((site / f"{name}.html").as_uri())
        assert Phone(page, "").shows(sheet)
        assert page.locator(".picker:visible").count() == 0
    page.close()
