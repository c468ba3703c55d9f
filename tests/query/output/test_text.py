import html
import io
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from oddsbook.query.blackjack.output.colours import code_colour
from oddsbook.query.output.sheets import typeset
from oddsbook.query.output.sheets.compiler import compiled

AS_TYPED = [
    '#panic("x") $a^2$ \\ "b" `c` @d // e ] *f* _g_ #',
    "</title><script>alert(1)</script> &amp; {{ 7 * 7 }} [a](b) | ~~c~~",
    "Покер ポーカー שלום 🂡",
    "W" * 5000,
]
TITLES = [*((t, t) for t in AS_TYPED), ("a\n# b\r\n\x00\x1b\udcff", r"a # b \x00\x1b\udcff")]


def heading(markup):
    [inside] = re.findall(r"<h1[^>]*>(.*?)</h1>", markup, re.DOTALL)
    assert "<" not in inside
    return html.unescape(inside)


@pytest.mark.slow
@pytest.mark.parametrize(("title", "shown"), TITLES, ids=range(len(TITLES)))
def test_a_title_stays_text(book, title, shown):
    sheet = book.blackjack().sheet(title=title)
    page = sheet.render("html").decode()
    assert heading(page) == shown
    assert "<script" not in page
    assert (
        heading(MarkdownIt().enable("strikethrough").render(sheet.render("md").decode())) == shown
    )
    pdf = sheet.render("pdf")
    [stored] = re.findall(rb"<dc:title>.*?<rdf:li[^>]*>(.*?)</rdf:li>", pdf, re.DOTALL)
    assert html.unescape(stored.decode()) == shown
    assert ElementTree.fromstring(sheet.render("svg")).tag.endswith("svg")
    assert Image.open(io.BytesIO(sheet.render("png", paper="letter"))).size == (1700, 2200)


def test_the_printed_chart_says_what_the_chart_says(book, sheets):
    codes = {"Dh": "D", "Ds": "d", "Rh": "R", "Rs": "r", "Rp": "p"}
    text, printed = sheets["chart"].render("md").decode(), {}
    for section in text.split("## ")[1:4]:
        for label, cells in re.findall(r"^\| \*\*(.+)\*\* \| (.*) \|$", section, re.M):
            ends = label.replace("+", "–21").split("–")
            if "," in label:
                hands = [label.replace("10", "T")[0]]
            else:
                hands = range(int(ends[0]), int(ends[-1]) + 1)
            plays = "".join(codes.get(cell, cell) for cell in re.findall(r"(?:^|\| )(\w+)", cells))
            printed |= {f"{section[0]}{hand}": plays for hand in hands}
    assert printed == dict(book.blackjack().chart().rows)
    assert "**5–7**" in text
    assert "**Rp**: surrender, else split" in text


@pytest.mark.parametrize("kind", ["html", "md"])
def test_a_card_has_every_line_and_its_return(book, sheets, kind):
    card, text = book.video_poker().strategy(), html.unescape(sheets["card"].render(kind).decode())
    for words in (f"{card.total_return:.4%}", "Royal flush", *(rule.text for rule in card.rules)):
        assert words in text


@pytest.mark.slow
def test_only_other_scripts_bring_in_installed_fonts_and_a_note(sheets, book, caplog, monkeypatch):
    asked = []
    monkeypatch.setattr(
        typeset, "compiled", lambda *_, ppi, system_fonts: asked.append(system_fonts)
    )
    for sheet in (*sheets.values(), book.blackjack().sheet(title="Покер é ♠")):
        sheet.render("svg")
    assert not any(asked)
    assert not caplog.records
    for title in ("日本語", "🎰"):
        book.blackjack().sheet(title=title).render("pdf")
    assert asked[-2:] == [True, True]
    assert [record.name for record in caplog.records] == ["oddsbook"] * 2
    assert "from the installed fonts" in caplog.records[0].message


def glyphs(letters, **options):
    """Return the ids of the shapes that Typst draws for some letters."""
    source = b"""#set page(width: auto, height: auto)
#set text(font: sys.inputs.fonts.split("\\n"), fallback: false)
#sys.inputs.letters"""
    svg = compiled(source, "svg", {"letters": letters}, **options)
    return set(re.findall(rb'<symbol id="([^"]+)"', svg))


def test_the_usual_fonts_have_every_letter_that_is_left_to_them():
    every = "".join(filter(str.isprintable, map(chr, range(0x3000))))
    letters = re.findall(f"[{typeset.IN_THE_USUAL_FONTS}]", every)
    empty_box = glyphs("\U0010fffd")
    assert glyphs(" ".join(letters)).isdisjoint(empty_box)
    assert not glyphs("日").isdisjoint(empty_box)


def test_the_legend_explains_the_rules_and_the_indices(sheets):
    text = sheets["chart"].render("md").decode()
    for words in ("soft 17", "after a split", "checks for blackjack", "means H below 0"):
        assert words in text


def test_actions_differ_in_greyscale():
    greys = [Image.new("RGB", (1, 1), code_colour(code)).convert("L") for code in "HSPDR"]
    levels = [grey.getpixel((0, 0)) for grey in greys]
    assert all(levels[at] - levels[at + 1] >= 15 for at in range(4))


def test_sheets_and_charts_display_in_a_notebook(book):
    shown = {
        "&lt;b&gt;Mine": book.video_poker().sheet(title="<b>Mine"),
        "surrender, else split": book.blackjack().chart(),
        "AKs": book.holdem.chart(),
        "Big blind calls": book.holdem.push_fold(10),
    }
    for words, result in shown.items():
        assert words in result._repr_html_()
        assert "<html" not in result._repr_html_()


@pytest.mark.parametrize(("kind", "paper"), [("md", "a4"), ("md", "wallet"), ("html", "wallet")])
def test_a_paper_that_a_format_cannot_use_is_refused(cli, tmp_path, kind, paper):
    assert "has no" in cli("vp strategy --paper", paper, "--out", tmp_path / f"card.{kind}").refusal
    assert list(tmp_path.iterdir()) == []
