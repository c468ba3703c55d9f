"""What must be true of the Hold'em tables."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product
from math import comb

import numpy as np
import pyarrow as pa

from ....schemas.cards import DECK_SIZE, spell
from ....schemas.holdem.model.flops import DEALS_PER_FLOP
from ....schemas.holdem.model.hands import BOARDS_PER_MATCHUP, all_hands, hand_classes
from ....schemas.holdem.model.made_hands import MADE_HANDS, PAIRS
from ....schemas.holdem.model.push_fold import BIG_BLIND, SMALL_BLIND
from ....schemas.holdem.tables.flops import FLOP_COUNTS
from ....schemas.holdem.tables.matchups import MATCHUP_COUNTS
from ....schemas.holdem.tables.push_fold import STORED_STACKS
from ....schemas.holdem.tables.three_way import THREE_WAY_COUNTS, WINNER_COLUMNS
from ...verify.checks import AuditDatabase, Check, Places, rule
from . import brute_force

_ACES = list(hand_classes()).index("AA") + 1
_THREE_WAY_BOARDS = comb(46, 5)
_THREE_WAY_TOTAL = " + ".join(WINNER_COLUMNS)

_EQUITY_FOLLOWS = "near(equity, (wins + ties / 2) / (wins + ties + losses))"
_CLASS_OF = """{0}[1] || {0}[3] ||
  CASE WHEN {0}[1] = {0}[3] THEN '' WHEN {0}[2] = {0}[4] THEN 's' ELSE 'o' END"""
_HANDS = f"""(
  SELECT name, {_CLASS_OF.format("name")} AS class
  FROM unnest({[hand.name for hand in all_hands()]}) AS hands(name))"""
_EXEMPLARS = f"(SELECT unnest({[hands[0].name for hands in hand_classes().values()]}) AS name)"


def _three_way_deals() -> pa.Table:
    """Return the number of ways to deal each three classes, in the order of the stored rows."""
    names = sorted(hand_classes(), key=_three_way_order)
    holds = np.zeros((len(names), 12, DECK_SIZE), np.int32)  # (class, hand, card)
    for at, name in enumerate(names):
        for number, hand in enumerate(hand_classes()[name]):
            holds[at, number, list(hand)] = 1
    deals = np.zeros((len(names),) * 3, np.int64)
    for at, name in enumerate(names):
        hands = hand_classes()[name]
        cards = (holds * ~holds[:, :, list(hands[0])].any(axis=2, keepdims=True)).sum(axis=1)
        left = cards.sum(axis=1) // 2
        # All pairs of hands, less those that share a card. A hand shares two with itself.
        deals[at] = len(hands) * (np.outer(left, left) - cards @ cards.T + np.diag(left))
    first, second, third = np.ogrid[: len(names), : len(names), : len(names)]
    seats = np.nonzero((first <= second) & (second <= third) & (deals > 0))
    columns = {f"hand_{seat}": pa.array(names).take(at) for seat, at in enumerate(seats, 1)}
    return pa.table({**columns, "deals": deals[seats]})


def _three_way_order(name: str) -> tuple[int, int, bool]:
    high, low = map("AKQJT98765432".index, name[:2])
    return high, low, name.endswith("o")


def _wrong_three_way_totals(database: AuditDatabase) -> list[tuple[str, ...]]:
    database.connection.register("dealable", _three_way_deals())
    return database.rows(f"""
        SELECT hand_1, hand_2, hand_3
        FROM _holdem_three_way_counts FULL JOIN dealable USING (hand_1, hand_2, hand_3)
        WHERE ({_THREE_WAY_TOTAL} = deals * {_THREE_WAY_BOARDS}) IS NOT TRUE ORDER BY ALL""")


def _matchups(database: AuditDatabase) -> Places:
    for hero, villain, *stored in database.sample(2, "FROM _holdem_matchup_counts"):
        if tuple(stored) != brute_force.enumerate_boards(hero, villain)[:2]:
            yield hero, villain


def _flops(database: AuditDatabase) -> Places:
    for flop, hand, _, *stored in database.sample(4, "FROM _holdem_flop_counts"):
        if tuple(stored) != brute_force.enumerate_deals(hand, flop)[:2]:
            yield hand, "on", flop


def _three_ways(database: AuditDatabase) -> Places:
    query = f"""
        SELECT [hand_1, hand_2, hand_3], [{", ".join(WINNER_COLUMNS)}]
        FROM _holdem_three_way_counts WHERE {_THREE_WAY_TOTAL} <= {36 * _THREE_WAY_BOARDS}"""
    for classes, stored in database.sample(1, query):
        found = [0] * len(stored)
        for deal, ways in _deals_but_for_suits(classes).items():
            winners = brute_force.count_winners(*deal)[1:]
            found = [sum_ + ways * boards for sum_, boards in zip(found, winners, strict=True)]
        if found != stored:
            yield classes


def _deals_but_for_suits(classes: Sequence[str]) -> Counter[tuple[str, ...]]:
    """Count the deals of some classes, taking as one those that differ only in suit names."""
    renamings = [str.maketrans("cdhs", "".join(suits)) for suits in permutations("cdhs")]
    return Counter(
        min(
            tuple(" ".join(sorted(spell(card).translate(new) for card in hand)) for hand in deal)
            for new in renamings
        )
        for deal in product(*(hand_classes()[name] for name in classes))
        if len({card for hand in deal for card in hand}) == 2 * len(deal)
    )


CHECKS = (
    rule(
        "matchups mirror each other",
        "ours.hero_hand, ours.villain_hand",
        """_holdem_matchup_counts AS ours LEFT JOIN _holdem_matchup_counts AS theirs
          ON ours.hero_hand = theirs.villain_hand AND ours.villain_hand = theirs.hero_hand""",
        f"ours.ties = theirs.ties AND ours.wins + ours.ties + theirs.wins = {BOARDS_PER_MATCHUP}",
    ),
    rule(
        "each class's exemplar has that hand's matchups",
        "hero, villain",
        f"""(
          SELECT hero, name AS hero_hand, unnest(names) AS villain,
            unnest(wins) AS won, unnest(ties) AS tied, unnest(losses) AS lost
          FROM _holdem_exemplars FULL JOIN {_EXEMPLARS} ON hero = {_CLASS_OF.format("name")},
            (SELECT list(name ORDER BY name) AS names FROM {_HANDS})
        ) AS exemplar LEFT JOIN _holdem_matchup_counts AS matchup
          ON exemplar.hero_hand = matchup.hero_hand AND villain = villain_hand""",
        f"""won = coalesce(wins, 0) AND tied = coalesce(ties, 0)
        AND lost = coalesce({BOARDS_PER_MATCHUP} - wins - ties, 0)""",
    ),
    rule(
        "classes mirror each other, and their counts add up to their boards",
        "hero, villain",
        """holdem_classes LEFT JOIN (
          SELECT hero AS villain, villain AS hero, losses AS mirrored FROM holdem_classes
        ) USING (hero, villain)""",
        f"""wins = mirrored AND {_EQUITY_FOLLOWS}
        AND wins + ties + losses = matchups::BIGINT * {BOARDS_PER_MATCHUP}""",
    ),
    rule(
        "classes are the sums of their matchups",
        "hero, villain",
        f"""holdem_classes FULL JOIN (
          SELECT ours.class AS hero, theirs.class AS villain,
            count(*) AS pairs, sum(wins) AS won, sum(ties) AS tied
          FROM _holdem_matchup_counts
          JOIN {_HANDS} ours ON ours.name = hero_hand
          JOIN {_HANDS} theirs ON theirs.name = villain_hand
          GROUP BY ALL) USING (hero, villain)""",
        "matchups = pairs AND wins = won AND ties = tied",
    ),
    rule(
        "starting hands are the sums of their classes",
        "hand",
        """holdem_starting_hands FULL JOIN (
          SELECT hero AS hand, sum(matchups) AS pairs,
            sum(wins) AS won, sum(ties) AS tied, sum(losses) AS lost,
            sum(matchups) FILTER (len(villain) = 2) AS paired,
            sum(matchups) FILTER (villain LIKE 'A__') AS with_ace,
            sum(matchups) FILTER (villain LIKE '%s') AS of_a_suit
          FROM holdem_classes GROUP BY hero) USING (hand)""",
        f"""combos * 1225 = pairs AND wins = won AND ties = tied AND losses = lost
        AND {_EQUITY_FOLLOWS} AND near(pair, paired / pairs) AND near(ace_high, with_ace / pairs)
        AND near(suited, of_a_suit / pairs) AND better BETWEEN 0 AND 1""",
    ),
    rule(
        "each term of a range lists real hands, once each",
        "term",
        f"""(
          SELECT term, count(*) AS listed, count(DISTINCT name) AS known
          FROM (SELECT term, unnest(hands) AS hand FROM _holdem_terms)
          LEFT JOIN {_HANDS} ON hand = name GROUP BY term)""",
        "listed = known",
    ),
    Check(
        "three-way counts add up to the deals of their classes",
        (THREE_WAY_COUNTS,),
        _wrong_three_way_totals,
    ),
    rule(
        "two of three players with the same class fare alike",
        "hand_1, hand_2, hand_3",
        "_holdem_three_way_counts",
        """(hand_1 <> hand_2 OR wins_1 = wins_2 AND ties_13 = ties_23)
        AND (hand_2 <> hand_3 OR wins_2 = wins_3 AND ties_12 = ties_13)""",
    ),
    rule(
        "there are 22,100 flops, and on each the hands win as often as they lose",
        "flop_name",
        f"""(
          SELECT flop_name, count(*) AS hands, sum(sum(flops)) OVER () AS weights,
            sum(2 * wins + ties - {DEALS_PER_FLOP}) AS lead
          FROM _holdem_flop_counts GROUP BY flop_name)""",
        f"hands = {comb(49, 2)} AND weights = {comb(49, 2) * comb(52, 3)} AND lead = 0",
    ),
    rule(
        "the flops add up to the odds before the flop",
        "hand",
        f"""holdem_starting_hands FULL JOIN (
          SELECT {_CLASS_OF.format("hand_name")} AS hand, sum(won) AS won, sum(tied) AS tied FROM (
            SELECT hand_name, sum(flops * wins) AS won, sum(flops * ties) AS tied
            FROM _holdem_flop_counts GROUP BY hand_name)
          GROUP BY ALL) USING (hand)""",
        f"won = {comb(5, 3)} * wins AND tied = {comb(5, 3)} * ties",  # A board has ten flops.
    ),
    rule(
        "no hand gains by pushing or calling otherwise",
        "stack, hand",
        "holdem_push_fold",
        """push BETWEEN 0 AND 1 AND near(push * push_gain, greatest(push_gain, 0))
        AND call BETWEEN 0 AND 1 AND near(call * call_gain, greatest(call_gain, 0))""",
    ),
    rule(
        "the gains of pushing and calling follow from the classes' odds",
        "stack, hand",
        f"""holdem_push_fold FULL JOIN (
          SELECT stack, hero AS hand,
            sum(matchups * (call * stack * edge + (1 - call) * {BIG_BLIND})) / sum(matchups)
              AS pushing,
            sum(matchups * push * stack * edge) / sum(matchups * push) AS calling
          FROM (SELECT hero, villain, matchups, 2 * equity - 1 AS edge FROM holdem_classes)
          JOIN holdem_push_fold ON villain = hand GROUP BY stack, hero) USING (stack, hand)""",
        f"near(push_gain, pushing + {SMALL_BLIND}) AND near(call_gain, calling + {BIG_BLIND})",
    ),
    rule(
        "the push or fold summary follows from the hands",
        "stack",
        """holdem_push_fold_summary FULL JOIN (
          SELECT stack, count(*) OVER () AS stacks, sum(combos * push) / 1326 AS pushed,
            sum(combos * call) / 1326 AS called, sum(combos * push * push_gain) / 1326 AS gained
          FROM holdem_push_fold GROUP BY stack) USING (stack)""",
        f"""stacks = {len(STORED_STACKS)} AND near(push_share, pushed) AND near(call_share, called)
        AND near(sb_ev, gained - {SMALL_BLIND}) AND near(exploitability, 0)""",
    ),
    rule(
        "three-way orders have the three-way counts, and share out each player's wins",
        "hand_1, hand_2, hand_3",
        """_holdem_three_way_orders AS ours
          FULL JOIN _holdem_three_way_counts AS theirs USING (hand_1, hand_2, hand_3)""",
        " AND ".join(f"ours.{name} = theirs.{name}" for name in WINNER_COLUMNS)
        + """ AND order_123 + order_132 <= ours.wins_1 AND order_213 + order_231 <= ours.wins_2
        AND order_312 + order_321 <= ours.wins_3 AND (hand_1 <> hand_2 OR order_132 = order_231)""",
    ),
    rule(
        "three-handed, the players' EVs add up to nothing, and no one gains much by a change",
        "stack",
        """(
          SELECT stack, max(exploitability) AS exploitable,
            sum(ev) FILTER (spot IN ('button_push', 'sb_push', 'bb_call_sb')) AS won
          FROM holdem_push_fold_three_handed_summary GROUP BY stack)""",
        "abs(won) < 1e-4 AND exploitable < 1e-3",
    ),
    rule(
        "three-handed, the shares follow from the hands, and a hand that clearly gains is played",
        "stack, spot",
        """holdem_push_fold_three_handed_summary FULL JOIN (
          SELECT stack, spot, sum(combos * frequency) / 1326 AS played,
            max(greatest(gain, 0) - frequency * gain) AS missed
          FROM holdem_push_fold_three_handed GROUP BY ALL) USING (stack, spot)""",
        "near(share, played) AND missed < 0.2",
    ),
    rule(
        "at a table, the EVs add up to nothing, no one gains much by a change, and aces are played",
        "players, stack, ante, bb_ante, position, facing",
        "_holdem_table_plays",
        f"""len(evs) = players AND abs(list_sum(evs)) < 1e-4 AND exploitability < 2e-3
        AND list_min(frequencies) >= 0 AND list_max(frequencies) <= 1
        AND (gains[{_ACES}] IS NULL OR frequencies[{_ACES}] = 1)""",
    ),
    rule(
        "against random hands, the average hand has its share of the pot",
        "opponents",
        """(
          SELECT opponents, sum(combos * ours.equity) / 1326 AS mean, max(standard_error) AS error,
            max(abs(ours.equity - theirs.equity)) AS off
          FROM holdem_vs_random AS ours FULL JOIN holdem_starting_hands AS theirs USING (hand)
          GROUP BY opponents)""",
        "abs(mean - 1 / (opponents + 1)) <= error + 1e-9 AND (opponents > 1 OR near(off, 0))",
    ),
    rule(
        "a hand makes one thing on each flop, and each pair is of one kind",
        "hand",
        f"""(
          SELECT hand, sum(flops) FILTER (kind IN {MADE_HANDS}) AS made,
            sum(flops) FILTER (kind = 'pair') AS paired,
            sum(flops) FILTER (kind IN {PAIRS}) AS kinds
          FROM _holdem_flop_hits GROUP BY hand)""",
        f"made = {comb(50, 3)} AND paired = kinds",
    ),
    Check(
        "sampled matchups agree with dealing every board", (MATCHUP_COUNTS,), _matchups, deep=True
    ),
    Check("sampled flops agree with dealing every opponent", (FLOP_COUNTS,), _flops, deep=True),
    Check(
        "a sampled three-way agrees with dealing every board",
        (THREE_WAY_COUNTS,),
        _three_ways,
        deep=True,
    ),
)
