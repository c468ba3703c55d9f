import io
import re
import subprocess
import sys

import pytest
from PIL import Image

from oddsbook.query.output.sheets.sheet import FORMATS

pytestmark = pytest.mark.slow

MILLIMETRES = {"a4": (210, 297), "letter": (216, 279), "a5": (148, 210), "6x9": (152, 229)}


def pages(pdf):
    """The width and height of each, in millimetres."""
    boxes = re.findall(rb"/MediaBox ?\[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(round(float(side) * 25.4 / 72) for side in box) for box in boxes]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_longest_stock_cards_fit_one_page(book, paper):
    longest = "SELECT game FROM vp_cards GROUP BY game ORDER BY {} DESC, game LIMIT 6"
    sizes = "count(*)", "sum(length(text))"
    games = {game for size in sizes for (game,) in book.sql(longest.format(size)).fetchall()}
    assert len(games) >= 6
    for game in games:
        pdf = book.video_poker(game).sheet().render("pdf", paper=paper)
        assert pages(pdf) == [MILLIMETRES[paper]], game


@pytest.mark.parametrize("paper", MILLIMETRES)
@pytest.mark.parametrize("name", ["chart", "equities", "push or fold"])
def test_charts_fit_one_page(sheets, name, paper):
    assert pages(sheets[name].render("pdf", paper=paper)) == [MILLIMETRES[paper]]


def test_a_wallet_sheet_is_whole_bank_cards_and_prints_on_either_paper(sheets):
    for sheet in sheets.values():
        [(width, height)] = pages(sheet.render("pdf", paper="wallet"))
        assert width - 12 in (54, 108, 162, 216)
        assert height - 12 in (86, 171)


def test_images_hold_every_page(book):
    sheet = book.video_poker("all-american-40-8-8-8").sheet(exceptions=50)
    count = len(pages(sheet.render("pdf", paper="letter")))
    assert count > 1
    image = Image.open(io.BytesIO(sheet.render("png", paper="letter")))
    assert image.size == (1700, 2200 * count)
    last_page = image.crop((0, image.height - 1800, 1700, image.height))
    assert last_page.convert("L").getextrema()[0] < 50
    assert f'viewBox="0 0 612 {792 * count}"'.encode() in sheet.render("svg", paper="letter")


def test_another_process_writes_the_same_bytes(sheets, tmp_path):
    script = (
        "from oddsbook.query import open_book\n"
        "sheet = open_book().video_poker().sheet()\n"
        f"for kind in {FORMATS}: sheet.save('card.' + kind)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    for kind in FORMATS:
        assert (tmp_path / f"card.{kind}").read_bytes() == sheets["card"].render(kind), kind
    assert b"CreationDate" not in sheets["card"].render("pdf")


@pytest.mark.parametrize("notation", ["words", "short"])
@pytest.mark.parametrize("game", ["9/6 jacks", "FPDW"])
def test_every_wallet_panel_is_filled(book, game, notation):
    png = book.video_poker(game).sheet(notation=notation).render("png", paper="wallet", embed=True)
    image = Image.open(io.BytesIO(png)).convert("L")
    panel, edge = 850, 20  # In pixels.
    for left in range(0, image.width - panel // 2, panel):
        foot = left + edge, image.height * 9 // 10, left + panel - edge, image.height - edge
        assert image.crop(foot).getextrema()[0] < 100, left
