"""What the generator and the queries agree on: cards, rules, table layouts and the manifest.

This package is internal. The public names are exported by `oddsbook.query`.
"""

from .support import forks as forks  # It has to be loaded before a fork, to see it.
