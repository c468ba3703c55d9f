"""The site in a browser, as the tests use it."""

from typing import NamedTuple
from urllib.parse import urlencode

from oddsbook.query.output.sheets.html import fragment

PHONE = {"width": 360, "height": 740}

_ANSWERS = """async (addresses) => {
  const texts = (within, what) => [...within.querySelectorAll(what)].map((e) => e.textContent);
  const answers = [];
  for (const address of addresses) {
    await new Promise((answered) => {
      const watch = new MutationObserver(() => {
        if (output.ariaBusy === "false") answered(watch.disconnect());
      });
      watch.observe(output, { attributes: true });
      follow(address);
    });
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


class Shown(NamedTuple):
    text: str
    headlines: list
    rows: list
    lit: list
    games: list


class Phone:
    def __init__(self, page, root):
        self.page, self.root = page, root

    def open(self, address):
        self.page.goto(f"{self.root}/{address}")
        return self.answer

    @property
    def answer(self):
        self.page.wait_for_selector("output[aria-busy=false]", state="attached")
        return self.page.text_content("output")

    def ask(self, questions):
        """As if each were the address in turn. Really going there takes ten times as long."""
        addresses = list(map(urlencode, questions))
        return [Shown(*each) for each in self.page.evaluate(_ANSWERS, addresses)]

    def tap(self, field, keys):
        for key in keys.split():
            self.page.tap(f".cards:has([name={field}]) [value='{key}']")
        return self.answer

    def shows(self, sheet):
        parsed = "html => Object.assign(document.createElement('div'), {innerHTML: html}).innerHTML"
        expected = self.page.evaluate(parsed, fragment(sheet._content))
        return self.page.is_visible("#sheet") and self.page.inner_html("#sheet") == expected
