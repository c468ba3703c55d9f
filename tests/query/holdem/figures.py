"""The project's reference figures. Two independent programs agreed on each showdown count."""

from typing import NamedTuple

BOARDS = 1_712_304


class Figure(NamedTuple):
    hero: str
    villain: str
    wins: int
    ties: int
    losses: int
    equity: float

    @property
    def counts(self):
        return self.wins, self.ties, self.losses

    def __str__(self):
        return f"{self.hero}-{self.villain}"


MATCHUPS = [
    Figure("AhKh", "QsQd", 787_966, 6_732, 917_606, 0.4621445725),
    Figure("AsAc", "KhKd", 1_388_072, 6_538, 317_694, 0.8125548968),
    Figure("AsAh", "AdAc", 37_210, 1_637_884, 37_210, 0.5),
    Figure("AsKd", "AhQc", 1_228_082, 78_598, 405_624, 0.7401612097),
    Figure("AsAh", "7d2c", 1_493_820, 6_236, 212_248, 0.8742244368),
    Figure("Jc5c", "QdTd", 600_384, 15_802, 1_096_118, 0.3552435782),
    Figure("As2d", "6h5h", 886_981, 9_294, 816_029, 0.5207182837),
]
CLASSES = [
    Figure("AA", "KK", 50_371_344, 285_228, 10_986_372, 0.8194605047),
    Figure("AKo", "QQ", 53_051_544, 520_308, 69_714_036, 0.4324233606),
    Figure("AKo", "JTs", 48_701_580, 380_772, 33_108_240, 0.5948608571),
    Figure("AKo", "AQo", 133_255_572, 8_640_456, 43_032_804, 0.7439391603),
]
AGAINST_RANDOM = [
    Figure("AA", "random", 10_689_050_508, 68_413_872, 1_827_970_020, 0.852037133),
    Figure("AKs", "random", 5_556_016_860, 138_443_904, 2_695_828_836, 0.6704463231),
    Figure("JTs", "random", 4_711_548_744, 230_410_136, 3_448_330_720, 0.5752785711),
    Figure("72o", "random", 7_981_752_972, 1_446_503_040, 15_742_612_788, 0.3458364732),
]
RANGES = [
    Figure("QQ+", "TT+", 484_876_704, 32_688_768, 252_971_328, 0.6504829983),
    Figure(
        *("QQ+,AKs,AKo", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"),
        *(6_599_779_284, 382_085_824, 3_117_303_884, 0.6724139582),
    ),
    Figure(
        *("77+,ATs+,KTs+,QJs,AJo+,KQo", "22+,A2s+,T9s,98s,87s,76s,65s"),
        *(15_647_362_656, 577_212_664, 12_768_156_008, 0.5496539394),
    ),
]
SHOWDOWNS = MATCHUPS + CLASSES + AGAINST_RANDOM + RANGES

# Of the opponent's 1,225 hands: pairs, ace-high, suited and better.
OPPONENTS = [
    ("JD 2C", 72, 184, 288, 576),
    ("AS KS", 72, 141, 289, 72),
    ("2C 2D", 73, 184, 288, 72),
]
