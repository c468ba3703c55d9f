"""Drives a trainer's screens with textual's pilot."""

import asyncio
import functools
import html
import re


def piloted(test):
    return functools.wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


def on_screen(pilot):
    picture = pilot.app.export_screenshot().partition("</style>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", picture)).split())
