"""Keeping the site for when there is no signal, in both browsers."""

import shutil

import pytest

from oddsbook.query.site.folder import SiteFolder
from oddsbook.query.site.offline import offline_files

from .phone import PHONE, Phone, WebKitPhone
from .test_hosting import ANSWERS, hosted

pytestmark = pytest.mark.browser

SAVED, WORKER = "Saved on this device", "oddsbook-offline.js"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((later) => setTimeout(later, 20));
}"""


@pytest.fixture(params=["chromium", "webkit"])
def phone_at(request):
    """Makes a phone for a host. Each host has a port, and so a cache, of its own."""
    if request.param == "webkit":
        yield lambda root: WebKitPhone(request.getfixturevalue("webkit"), root)
        return
    with request.getfixturevalue("browser").new_context(viewport=PHONE) as context:
        yield lambda root: Phone(context.new_page(), root)


@pytest.fixture
def small_site(site, tmp_path):
    """The pages of the menu and one PDF, with a worker that knows of nothing else."""
    folder = tmp_path / "some path" / "site"
    names = [name for name in SiteFolder(site).names if name.count("/") <= 1 and name != WORKER]
    names = [name for name in names if not name.startswith(("pdf/", "video-poker/"))]
    names += ["assets/holdem/random-data.js", "pdf/holdem-equity-wallet.pdf"]
    upload(folder, {name: (site / name).read_bytes() for name in names})
    return folder


def upload(folder, files):
    SiteFolder(folder).update(files | offline_files(files, "index.html"))


def test_every_page_answers_with_no_signal(phone_at, site):
    with hosted(site) as root:
        phone = phone_at(root)
        phone.open("holdem.html")
        assert "add the site to the home screen" in phone.wait_for("footer", SAVED)
    for address, answer in ANSWERS.items():
        assert answer in phone.open(address)
    phone.go("")
    phone.wait_for("footer", SAVED)
    phone.go("pdf/holdem-equity-wallet.pdf")
    phone.wait_for("body", "This PDF is not saved")


def test_a_visit_during_an_upload_keeps_no_old_bytes(phone_at, small_site):
    files = {name: (small_site / name).read_bytes() for name in SiteFolder(small_site).names}
    del files[WORKER]
    old, new = files["index.html"], files["index.html"].replace(b"Exact returns", b"New returns")
    with hosted(small_site) as root:
        phone = phone_at(root)
        phone.open("index.html")
        phone.wait_for("footer", SAVED)
        upload(small_site, files | {"index.html": new})
        (small_site / "index.html").write_bytes(old)  # The worker has arrived, and the page not.
        phone.evaluate(UPDATE)
        phone.go("index.html")
        phone.wait_for("footer", SAVED)
        phone.evaluate(UPDATE)
        (small_site / "index.html").write_bytes(new)
        phone.go("index.html")
        phone.wait_for("main", "New returns")
        phone.wait_for("footer", SAVED)
    phone.go("")
    phone.wait_for("main", "New returns")


def test_what_is_missing_is_told_and_fetched_again(phone_at, small_site, tmp_path):
    script = small_site / "assets/blackjack-data.js"
    shutil.move(script, tmp_path / "lost")
    with hosted(small_site) as root:
        phone = phone_at(root)
        phone.open("holdem.html")
        assert SAVED not in phone.wait_for("footer", "1 file is missing")
        shutil.move(tmp_path / "lost", script)
        phone.evaluate("async () => caches.delete((await caches.keys())[0])")
        phone.open("index.html")
        phone.wait_for("footer", SAVED)
    assert "Tap or type" in phone.open("blackjack.html")


def test_it_can_be_put_on_the_home_screen(browser, small_site):
    with hosted(small_site) as root, browser.new_context() as context:
        Phone(page := context.new_page(), root).open("index.html")
        manifest = context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], "standalone" in manifest["data"]) == ([], True)
