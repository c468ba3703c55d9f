"""The papers that a sheet is set for."""

import re

from ....schemas.support.errors import InputError, listed, quoted

PAGE_MILLIMETRES = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a5": (148, 210),
    "6x9": (152.4, 228.6),
}
"""The width and the height of each paper but the wallet's, whose size follows from its panels."""
USUAL_PAPER, WALLET = "a4", "wallet"
PAPERS = (*PAGE_MILLIMETRES, WALLET)


def parse_paper(paper: object) -> str:
    """Return the name in `PAPERS` of a paper such as `A5` or `6 by 9 in`, or of the usual one."""
    if paper is None:
        return USUAL_PAPER
    spelling = re.sub(r'^us|[\s"_-]|in(ch|ches)?$', "", str(paper).strip().lower())
    if (name := re.sub("by|×", "x", spelling)) not in PAPERS:
        raise InputError(f"The paper cannot be {quoted(paper)}. Choose {listed(PAPERS)}.")
    return name
