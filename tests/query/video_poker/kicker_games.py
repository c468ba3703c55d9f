"""Games that are not in the stock, as paytable files."""

TRIPLE_TRIPLE_BONUS = """
name = "Triple Triple Bonus 9/6"
lines = [
  { hand = "royal_flush", pays = 800 },
  { hand = "straight_flush", pays = 50 },
  { hand = "four_of_a_kind", ranks = "A", kickers = "234", pays = 800 },
  { hand = "four_of_a_kind", ranks = "234", kickers = "A", pays = 800 },
  { hand = "four_of_a_kind", ranks = "234", kickers = "234", pays = 400 },
  { hand = "four_of_a_kind", ranks = "A", pays = 160 },
  { hand = "four_of_a_kind", ranks = "234", pays = 80 },
  { hand = "four_of_a_kind", pays = 50 },
  { hand = "full_house", pays = 9 },
  { hand = "flush", pays = 6 },
  { hand = "straight", pays = 3 },
  { hand = "three_of_a_kind", pays = 2 },
  { hand = "two_pair", pays = 1 },
  { hand = "high_pair", pays = 1 },
]
"""

DEUCES_WITH_NATURAL_QUADS = """
deuces_wild = true
lines = [
  { hand = "royal_flush", pays = 800 },
  { hand = "natural_four_of_a_kind", ranks = "A", kickers = "234", pays = 400 },
  { hand = "four_deuces", pays = 200 },
  { hand = "natural_four_of_a_kind", ranks = "34", kickers = "A234", pays = 200 },
  { hand = "natural_four_of_a_kind", ranks = "A", pays = 200 },
  { hand = "natural_four_of_a_kind", ranks = "34", pays = 100 },
  { hand = "natural_four_of_a_kind", pays = 50 },
  { hand = "wild_royal", pays = 20 },
  { hand = "five_of_a_kind", pays = 10 },
  { hand = "straight_flush", pays = 8 },
  { hand = "four_of_a_kind", pays = 4 },
  { hand = "full_house", pays = 4 },
  { hand = "flush", pays = 3 },
  { hand = "straight", pays = 2 },
  { hand = "three_of_a_kind", pays = 1.2 },
]
"""
