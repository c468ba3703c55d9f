"""What `make lint` cannot see of the layout."""

import re
from collections import Counter

from oddsbook.schemas.games import GAMES

from .checkout import ROOT, source_files

_TYPE_NAME = re.compile(r"(?m)^(?:class |(?=\w+: TypeAlias))_?(\w+)")


def test_no_shared_file_is_named_for_a_game():
    names = {game.folder for game in GAMES}
    paths = (path.relative_to(ROOT) for path in source_files())
    shared = (path for path in paths if path.parts[1] not in names)
    assert [path for path in shared if any(name in str(path) for name in names)] == []


def test_a_type_s_name_has_one_meaning():
    texts = (path.read_text("utf-8") for path in source_files() if path.suffix == ".py")
    names = Counter(name for text in texts for name in _TYPE_NAME.findall(text))
    assert [name for name, count in names.items() if count > 1] == []
