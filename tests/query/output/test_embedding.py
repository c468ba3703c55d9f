"""A sheet in someone's own page."""

import io
import re

import pytest
from PIL import Image, ImageOps

from oddsbook.query import InputError

HOST = """<!doctype html><style>{}</style>
<div id="host" class="sheet"><h2 class="sheet-title">A blog</h2><p class="instruction legend">Words
<table class="ranking matrix"><tr><td class="tag example"><b class="face red">A</table></div>{}"""
STYLES = """selector => [...document.querySelectorAll(selector)].map((each) => {
  const style = getComputedStyle(each);
  return [...style].map((name) => style.getPropertyValue(name));
})"""


@pytest.mark.browser
def test_a_fragment_and_its_host_leave_each_other_alone(browser, sheets):
    fragment = sheets["card"].render("html", embed=True).decode("ascii")
    assert not re.search("<(html|head|body|h1|script)\\b", fragment)
    theme = "td, th { padding: 2em; border: 9px solid } .legend, .face { display: none }"
    page = browser.new_page()

    def styles(css, sheet, selector):
        page.set_content(HOST.format(css, sheet))
        return page.evaluate(STYLES, selector)

    assert styles("", fragment, "#host, #host *") == styles("", "", "#host, #host *")
    inside = "article tr:first-child *, article .legend"
    assert styles(theme, fragment, inside) == styles("", fragment, inside)
    assert "♠" in page.text_content("article")
    page.close()


def test_an_image_is_cut_to_its_content(cli, tmp_path):
    for kind in ("png", "svg"):
        assert cli("holdem range AA --embed --out", tmp_path / f"range.{kind}").code == 0
    image = Image.open(io.BytesIO((tmp_path / "range.png").read_bytes())).convert("L")
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    assert max(left, top, image.width - right, image.height - bottom) < 25
    box = re.search(r'viewBox="0 0 (\S+) (\S+)"', (tmp_path / "range.svg").read_text())
    assert [float(side) * 200 / 72 for side in box.groups()] == pytest.approx(image.size, abs=1)


def test_an_embedded_sheet_of_several_pages_is_one_piece(book):
    sheet = book.blackjack().index_sheet()
    counts = [sheet.render("pdf", paper="a5", embed=it).count(b"/MediaBox") for it in (False, True)]
    assert counts[0] > counts[1] == 1


@pytest.mark.parametrize(("kind", "paper"), [("md", None), ("html", "a4")])
def test_what_embedding_cannot_change_is_refused(sheets, kind, paper):
    with pytest.raises(InputError, match="has no"):
        sheets["card"].render(kind, paper=paper, embed=True)
