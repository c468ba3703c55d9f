"""The site in a browser, as the tests use it."""

import re
import time
from typing import NamedTuple
from urllib.parse import urlencode

from oddsbook.query.output.sheets.html import fragment

PHONE = {"width": 360, "height": 740}

_ANSWERS = """async (addresses) => {
  const texts = (within, what) => [...within.querySelectorAll(what)].map((e) => e.textContent);
  const answers = [];
  for (const address of addresses) {
    await follow(address);
    answers.push([
      output.textContent,
      texts(output, ".advice strong"),
      [...output.querySelectorAll("tbody tr")].map((row) => texts(row, "td")),
      texts(document, ".lit"),
      [...document.querySelectorAll(".games tbody tr")].map((row) => row.dataset.id),
    ]);
  }
  return answers;
}"""
_SHEETS = """html => [
  document.getElementById("sheet"), Object.assign(document.createElement("div"), {innerHTML: html})
].map((each) => each.innerHTML)"""


class Shown(NamedTuple):
    text: str
    headlines: list
    rows: list
    lit: list
    games: list


class Phone:
    """A page in Chromium, through Playwright."""

    def __init__(self, page, root):
        self.page, self.root = page, root

    def go(self, address):
        self.page.goto(f"{self.root}/{address}")

    def evaluate(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def press(self, selector):
        self.page.tap(selector)

    def open(self, address):
        self.go(address)
        return self.answer

    def forget(self):
        """Clear what the site has remembered, and leave it for a file that has no scripts."""
        self.go("assets/sheet.css")
        self.evaluate("() => { sessionStorage.clear(); localStorage.clear(); }")

    def wait_for(self, selector, words=""):
        """Return an element's text, once it has some words. The page may reload meanwhile."""
        deadline, found = time.monotonic() + 90, None
        while time.monotonic() < deadline:
            try:
                found = self.evaluate("it => document.querySelector(it)?.textContent", selector)
            except Exception as error:
                found = repr(error)
            else:
                if found is not None and words in found:
                    return found
            time.sleep(0.01)
        raise AssertionError(f"{selector} has no {words!r}, but: {found!r}")

    @property
    def answer(self):
        return self.wait_for("output[aria-busy=false]")

    def ask(self, questions):
        """As if each were the address in turn. Really going there takes ten times as long."""
        addresses = list(map(urlencode, questions))
        return [Shown(*each) for each in self.evaluate(_ANSWERS, addresses)]

    def tap(self, field, keys):
        for key in keys.split():
            self.press(f".cards:has([name={field}]) [value='{key}']")
        return self.answer

    def shows(self, sheet):
        """Whether the page has the library's sheet, apart from its line breaks and its marks."""
        own, expected = (
            re.sub(r'\n| data-by-count=""| class="lit"', "", html)
            for html in self.evaluate(_SHEETS, fragment(sheet._content))
        )
        assert own == expected
        visibility = "() => getComputedStyle(document.getElementById('sheet')).visibility"
        return self.evaluate(visibility) == "visible"


class WebKitPhone(Phone):
    """A window of WebKit, the engine of every browser on an iPhone, through Selenium."""

    def go(self, address):
        self.page.get("about:blank")  # WebDriver would not wait for a change after the #.
        self.page.get(f"{self.root}/{address}")

    def evaluate(self, function, argument=None):
        return self.page.execute_script(f"return ({function})(arguments[0])", argument)

    def press(self, selector):
        self.page.find_element("css selector", selector).click()
