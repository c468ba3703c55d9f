import os
import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("no chromium on PATH to test the site in")
    with sync_playwright() as playwright:
        # Playwright passes --no-sandbox unless it is asked for the sandbox, which root cannot have.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        yield playwright.chromium.launch(
            executable_path=chromium,
            chromium_sandbox=not is_root,
            args=["--disable-gpu", "--disable-quic"],
        )
