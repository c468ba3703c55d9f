"""Blackjack figures from outside this project. Rules are given as changes to the defaults.

The EVs are from Eric Farmer's blackjack analyzer 7.6, with CDZ- splits. Those with no peek, early
surrender or hitting split aces are from a copy of it that was extended with those rules. The
charts are the standard published ones.
"""

# Rules, and the EV of a round with perfect play.
EDGES = [
    ({"surrender": "none"}, -0.006153891229),
    ({}, -0.005271915469),
    ({"hit_soft_17": False}, -0.003302680373),
    ({"hit_soft_17": False, "resplit_aces": True}, -0.002614013512),
    ({"surrender": "early"}, 0.000978160174),
    ({"hit_soft_17": False, "surrender": "none", "peek": False}, -0.005140564553),
    (
        {"double_after_split": False, "double_on": "none", "max_hands": 1, "surrender": "none"},
        -0.02561879427,
    ),
    ({"decks": 8, "surrender": "none"}, -0.006445538519),
    ({"decks": 8, "hit_split_aces": True}, -0.003732979199),
    (
        {
            "decks": 4,
            "hit_soft_17": False,
            "double_after_split": False,
            "max_hands": 3,
            "surrender": "none",
        },
        -0.004937500945,
    ),
    ({"decks": 2, "surrender": "none"}, -0.003804450755),
    ({"decks": 2, "hit_soft_17": False}, -0.001277062538),
    ({"decks": 1, "double_after_split": False, "surrender": "none"}, -0.001521391461),
    (
        {"decks": 1, "hit_soft_17": False, "double_after_split": False, "surrender": "none"},
        0.00041251577,
    ),
    (
        {
            "decks": 1,
            "double_after_split": False,
            "max_hands": 2,
            "surrender": "none",
            "blackjack_pays": 1.2,
        },
        -0.015635400058,
    ),
    ({"decks": 1, "hit_soft_17": False, "resplit_aces": True, "surrender": "early"}, 0.00828382912),
]

# Rules, cards, upcard, whether the EVs are after the peek, and the EVs, best first.
HANDS = [
    (
        {},
        [6, 10],
        10,
        True,
        {
            "surrender": -0.5,
            "hit": -0.534675562453,
            "stand": -0.540954439019,
            "double": -1.069351124905,
        },
    ),
    (
        {},
        [8, 8],
        1,
        True,
        {
            "surrender": -0.5,
            "split": -0.514034733981,
            "hit": -0.53856094478,
            "stand": -0.59482673637,
            "double": -1.077121889559,
        },
    ),
    (
        {},
        [1, 7],
        2,
        True,
        {
            "double": 0.116261613167,
            "stand": 0.113110152587,
            "hit": 0.060441376112,
            "surrender": -0.5,
        },
    ),
    (
        {},
        [5, 6],
        1,
        True,
        {
            "double": 0.12400674775,
            "hit": 0.108668478321,
            "surrender": -0.5,
            "stand": -0.595077853501,
        },
    ),
    (
        {},
        [5, 10],
        10,
        True,
        {
            "surrender": -0.5,
            "hit": -0.503907420475,
            "stand": -0.540055031835,
            "double": -1.007814840951,
        },
    ),
    ({}, [4, 5, 7], 10, True, {"stand": -0.539167040081, "hit": -0.545943185618}),
    (
        {},
        [1, 1],
        6,
        True,
        {
            "split": 0.67964871738,
            "double": 0.20631176541,
            "hit": 0.189536114663,
            "stand": -0.11515924445,
            "surrender": -0.5,
        },
    ),
    (
        {},
        [10, 10],
        6,
        True,
        {
            "stand": 0.676589938359,
            "split": 0.450852017979,
            "surrender": -0.5,
            "hit": -0.852917722549,
            "double": -1.705835445097,
        },
    ),
    (
        {"hit_soft_17": False},
        [2, 10],
        4,
        True,
        {
            "hit": -0.210364257993,
            "stand": -0.211115305739,
            "double": -0.420728515985,
            "surrender": -0.5,
        },
    ),
    (
        {"hit_soft_17": False},
        [1, 7],
        1,
        True,
        {
            "hit": -0.095344586127,
            "stand": -0.100278204752,
            "double": -0.362305698383,
            "surrender": -0.5,
        },
    ),
    (
        {"hit_split_aces": True, "surrender": "none"},
        [1, 1],
        10,
        True,
        {
            "split": 0.528381868588,
            "hit": -0.066309801473,
            "double": -0.506650249862,
            "stand": -0.538796728851,
        },
    ),
    (
        {"hit_soft_17": False, "surrender": "none", "peek": False},
        [5, 6],
        10,
        False,
        {"hit": 0.03170186358, "double": 0.009251414533, "stand": -0.577507290574},
    ),
    (
        {"hit_soft_17": False, "surrender": "none", "peek": False},
        [1, 1],
        1,
        False,
        {
            "hit": -0.32598645593,
            "split": -0.533716412704,
            "stand": -0.77008287052,
            "double": -1.048902277785,
        },
    ),
    (
        {"surrender": "early"},
        [8, 8],
        10,
        False,
        {
            "surrender": -0.5,
            "split": -0.515678702217,
            "hit": -0.571449501405,
            "stand": -0.57282585852,
            "double": -1.065229099898,
        },
    ),
    (
        {"decks": 8},
        [7, 8],
        10,
        True,
        {
            "surrender": -0.5,
            "hit": -0.5009490998,
            "stand": -0.537279121651,
            "double": -1.0018981996,
        },
    ),
    (
        {"decks": 2, "hit_soft_17": False, "surrender": "none"},
        [1, 1, 6, 8],
        10,
        True,
        {"hit": -0.528879978501, "stand": -0.536256624075},
    ),
    (
        {"decks": 2, "hit_soft_17": False, "surrender": "none"},
        [1, 2, 3],
        10,
        True,
        {"hit": -0.210478297449, "stand": -0.542435287259},
    ),
    (
        {"decks": 2, "hit_soft_17": False, "surrender": "none"},
        [2, 9],
        1,
        True,
        {"hit": 0.155791195185, "double": 0.147401353639, "stand": -0.66250406778},
    ),
    (
        {"decks": 1},
        [7, 10],
        1,
        True,
        {
            "surrender": -0.5,
            "stand": -0.503885765828,
            "hit": -0.576778376059,
            "double": -1.153556752117,
        },
    ),
    (
        {"decks": 1},
        [8, 9],
        1,
        True,
        {
            "stand": -0.490838756655,
            "surrender": -0.5,
            "hit": -0.56574960512,
            "double": -1.131499210241,
        },
    ),
    (
        {"decks": 1, "hit_soft_17": False},
        [6, 10],
        10,
        True,
        {
            "surrender": -0.5,
            "hit": -0.506929242579,
            "stand": -0.542951853825,
            "double": -1.013858485158,
        },
    ),
    (
        {"decks": 1, "double_after_split": False, "surrender": "none"},
        [2, 6],
        6,
        True,
        {"hit": 0.119677360086, "double": 0.111236773003, "stand": -0.108450428464},
    ),
    (
        {"decks": 1, "double_after_split": False, "surrender": "none"},
        [4, 8],
        3,
        True,
        {"stand": -0.214758018236, "hit": -0.229912661577, "double": -0.459825323154},
    ),
    (
        {"decks": 1, "surrender": "none"},
        [2, 3, 5],
        7,
        True,
        {"hit": 0.293699086295, "stand": -0.470003746036},
    ),
]

# Rules, and the EV of playing the chart, for each of the three charts below.
CHART_EVS = [
    ({"hit_soft_17": False}, -0.003332155595),
    ({}, -0.00529846573),
    ({"decks": 1, "double_after_split": False, "surrender": "none"}, -0.001876735498),
]

#    23456789TA  23456789TA  23456789TA
CHARTS = """
H5   HHHHHHHHHH  HHHHHHHHHH  HHHHHHHHHH
H6   HHHHHHHHHH  HHHHHHHHHH  HHHHHHHHHH
H7   HHHHHHHHHH  HHHHHHHHHH  HHHHHHHHHH
H8   HHHHHHHHHH  HHHHHHHHHH  HHHDDHHHHH
H9   HDDDDHHHHH  HDDDDHHHHH  DDDDDHHHHH
H10  DDDDDDDDHH  DDDDDDDDHH  DDDDDDDDHH
H11  DDDDDDDDDH  DDDDDDDDDD  DDDDDDDDDD
H12  HHSSSHHHHH  HHSSSHHHHH  HHSSSHHHHH
H13  SSSSSHHHHH  SSSSSHHHHH  SSSSSHHHHH
H14  SSSSSHHHHH  SSSSSHHHHH  SSSSSHHHHH
H15  SSSSSHHHRH  SSSSSHHHRR  SSSSSHHHHH
H16  SSSSSHHRRR  SSSSSHHRRR  SSSSSHHHHH
H17  SSSSSSSSSS  SSSSSSSSSr  SSSSSSSSSS
H18  SSSSSSSSSS  SSSSSSSSSS  SSSSSSSSSS
H19  SSSSSSSSSS  SSSSSSSSSS  SSSSSSSSSS
H20  SSSSSSSSSS  SSSSSSSSSS  SSSSSSSSSS
H21  SSSSSSSSSS  SSSSSSSSSS  SSSSSSSSSS
S13  HHHDDHHHHH  HHHDDHHHHH  HHDDDHHHHH
S14  HHHDDHHHHH  HHHDDHHHHH  HHDDDHHHHH
S15  HHDDDHHHHH  HHDDDHHHHH  HHDDDHHHHH
S16  HHDDDHHHHH  HHDDDHHHHH  HHDDDHHHHH
S17  HDDDDHHHHH  HDDDDHHHHH  DDDDDHHHHH
S18  SddddSSHHH  dddddSSHHH  SddddSSHHH
S19  SSSSSSSSSS  SSSSdSSSSS  SSSSdSSSSS
S20  SSSSSSSSSS  SSSSSSSSSS  SSSSSSSSSS
S21  SSSSSSSSSS  SSSSSSSSSS  SSSSSSSSSS
P2   PPPPPPHHHH  PPPPPPHHHH  HPPPPPHHHH
P3   PPPPPPHHHH  PPPPPPHHHH  HHPPPPHHHH
P4   HHHPPHHHHH  HHHPPHHHHH  HHHDDHHHHH
P5   DDDDDDDDHH  DDDDDDDDHH  DDDDDDDDHH
P6   PPPPPHHHHH  PPPPPHHHHH  PPPPPHHHHH
P7   PPPPPPHHHH  PPPPPPHHHH  PPPPPPHHSH
P8   PPPPPPPPPP  PPPPPPPPPp  PPPPPPPPPP
P9   PPPPPSPPSS  PPPPPSPPSS  PPPPPSPPSS
PT   SSSSSSSSSS  SSSSSSSSSS  SSSSSSSSSS
PA   PPPPPPPPPP  PPPPPPPPPP  PPPPPPPPPP
"""
