import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock
from selenium import webdriver

from oddsbook.query import open_book
from oddsbook.query.holdem.site import push_fold_data
from oddsbook.query.site import pages
from oddsbook.schemas.holdem.tables.table_plays import STORED_CHARTS, StoredChart

from .phone import PHONE, Phone, WebKitPhone

OWN_ID = "Joe's <b> #1 & 100% é"
OWN_NAME = "<script>alert(1)</script> {{ 7*7 }} " + "W" * 40
OWN_PAYTABLE = f"""
name = "{OWN_NAME}"
lines = [{{ hand = "royal_flush", pays = 800 }}, {{ hand = "two_pair", pays = 3 }}]
"""


class OneStack(StoredChart):
    def recipe(self):
        return super().recipe([10])


CHARTS = [*(each for each in STORED_CHARTS if each.sizes[-1] in (2, 6)), OneStack(range(4, 10))]
"""The test book's charts of push or fold, and a part of one more. All would take minutes."""


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """The processes of one run share a book and its site, which no test changes."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "for-the-site"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def own_book(book, shared_folder):
    """A whole book, with a paytable whose id and name need escaping."""
    folder, paytable = shared_folder / "book", shared_folder / f"{OWN_ID}.toml"
    with FileLock(shared_folder / "lock"):
        if not folder.exists():
            book.build()
            shutil.copytree(book.path, folder, copy_function=os.link)  # Builds only rename.
            paytable.write_text(OWN_PAYTABLE, encoding="utf-8")
            with open_book(folder) as opened:
                opened.build(paytables=[paytable])
    with open_book(folder) as opened:
        yield opened


@pytest.fixture(scope="session")
def published(own_book, cli, shared_folder):
    """The answer of `publish`."""
    answer, target = shared_folder / "answer.json", shared_folder / "host" / "some path" / "site"
    with FileLock(shared_folder / "lock"), pytest.MonkeyPatch.context() as patch:
        if not answer.exists():
            patch.setattr(pages, "PAPERS", ["wallet"])  # The quickest to typeset.
            patch.setattr(push_fold_data, "STORED_CHARTS", CHARTS)
            outcome = cli("publish --format json --db", own_book.path, target)
            answer.write_text(json.dumps(outcome.json))
    return json.loads(answer.read_text())


@pytest.fixture(scope="session")
def site(published):
    return Path(published["folder"])


@pytest.fixture(scope="module")
def _tab(browser):
    """The tests share it, since a new one takes longer than most of them do."""
    return browser.new_page(viewport=PHONE, has_touch=True)


@pytest.fixture
def phone(_tab, site):
    """Any complaint of the browser fails the test."""
    complaints, events = [], ("console", "pageerror", "requestfailed", "dialog")

    def complain(complaint):
        complaints.append(complaint)

    for event in events:
        _tab.on(event, complain)
    yield (phone := Phone(_tab, site.as_uri()))
    for event in events:
        _tab.remove_listener(event, complain)
    phone.forget()
    _tab.set_viewport_size(PHONE)
    _tab.emulate_media(color_scheme="light")
    # A browser drops the fetch of a tab's icon if the page is left first.
    assert [each for each in complaints if getattr(each, "failure", "") != "net::ERR_ABORTED"] == []


@pytest.fixture(scope="module")
def webkit():
    driver, screen = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not (driver and screen):
        pytest.skip("no WebKitWebDriver and Xvfb on PATH to test the site in")
    command = [screen, "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = {"DISPLAY": f":{server.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as window:
                window.set_window_size(**PHONE)
                window.set_script_timeout(120)
                yield window
        finally:
            server.terminate()


@pytest.fixture(params=["chromium", "webkit"])
def either_phone(request, site):
    if request.param == "chromium":
        yield request.getfixturevalue("phone")
        return
    phone = WebKitPhone(request.getfixturevalue("webkit"), site.as_uri())
    yield phone
    phone.forget()
