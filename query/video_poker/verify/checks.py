"""What must be true of the video poker tables."""

from collections import Counter
from fractions import Fraction

from ....schemas.cards import spell
from ....schemas.video_poker.model.hands import HOLD_COUNT, cards_of_key, held_cards
from ....schemas.video_poker.model.lines import BETS, MAX_COINS
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.tables.book_paytables import paytable_by_id
from ....schemas.video_poker.tables.layout import ANSWERS, FORMS, LINES, SUBSETS, SUMMARIES
from ...verify.checks import AuditDatabase, Check, Places, near, rule
from . import brute_force

_GAMES = """(
  SELECT game, total_return AS perfect, sequence_ways, 52 + jokers::BIGINT AS deck,
    deck * (deck - 1) * (deck - 2) * (deck - 3) * (deck - 4) // 120 AS deals
  FROM _vp_summaries WHERE coins = 5)"""
_LINES = """(
  SELECT *, units / denominator AS value
  FROM _vp_lines JOIN (SELECT game, coins, denominator FROM _vp_summaries) USING (game, coins))"""


def _pays_unlike_the_paytable(database: AuditDatabase) -> Places:
    """Yield each game whose stored lines do not pay what its paytable says."""
    query = """
        SELECT game, list((coins, line, units, pays) ORDER BY coins, position)
        FROM _vp_lines GROUP BY game ORDER BY game"""
    for game, stored in database.rows(query):
        table = paytable_by_id(game, database.manifest)
        expected = [
            (coins, line, table.values(coins).units[at], float(table.pays(coins)[at]))
            for coins in BETS
            for at, line in enumerate(table.line_names)
        ]
        if stored != expected:
            yield (game,)


def _paytables(database: AuditDatabase, count: int) -> list[Paytable]:
    """Return a sample of the stored games. Brute force cannot check a sequential royal."""
    games = database.rows("SELECT DISTINCT game FROM _vp_summaries")
    paytables = {game: paytable_by_id(game, database.manifest) for (game,) in games}
    plain = [game for game, each in paytables.items() if "sequential_royal" not in each.line_names]
    chosen = database.sample(count, "SELECT unnest(?::VARCHAR[])", plain)
    return [paytables[game] for (game,) in chosen]


def _mean_pay(paytable: Paytable, outcomes: Counter[str]) -> Fraction:
    """Return the exact EV per coin bet of some outcomes at five coins."""
    pays = dict(zip(paytable.line_names, paytable.pays(MAX_COINS), strict=True))
    paid = sum(pays[line] * count for line, count in outcomes.items())
    return paid * MAX_COINS / paytable.stake(MAX_COINS) / outcomes.total()


def _plays(database: AuditDatabase) -> Places:
    """Yield each sampled hand whose stored hold or EV differs from that of brute force."""
    for number, paytable in enumerate(_paytables(database, 5)):
        query = """
            SELECT key, places, hold, ev FROM _vp_answers JOIN _vp_forms USING (ranks)
            WHERE game = ? AND bets >> 5 = 1 AND (patterns >> pattern) & 1 = 1"""
        for key, places, hold, ev in database.sample(1, query, paytable.id):
            in_the_form = sorted(zip(places, cards_of_key(key), strict=True))
            hand, evs = [spell(card) for _, card in in_the_form], {}
            for mask in range(HOLD_COUNT):
                # Holds of under two cards are 93% of the work. Only the first hand tries them all.
                if number == 0 or mask.bit_count() >= 2 or mask == hold:
                    held = held_cards(hand, mask)
                    outcomes = brute_force.draw_outcomes(paytable, MAX_COINS, hand, held)
                    evs[mask] = _mean_pay(paytable, outcomes)
            top = max(evs.values())
            if evs[hold] != top or not near(ev, float(top)):
                yield paytable.id, *hand


def _subsets(database: AuditDatabase) -> Places:
    """Yield each sampled set of cards whose stored counts pay otherwise than by brute force."""
    query = """
        SELECT key, counts FROM _vp_subsets WHERE game = ? AND coins = 5 AND bit_count(key) >= 2"""
    for paytable in _paytables(database, 5):
        for key, counts in database.sample(50, query, paytable.id):
            held = list(map(spell, cards_of_key(key)))
            found = brute_force.draw_outcomes(paytable, MAX_COINS, hand=held, hold=held)
            stored = Counter(dict(zip(paytable.line_names, counts, strict=True)))
            # A hand may be put on either of two lines that pay alike, so compare the pay.
            if _mean_pay(paytable, stored) != _mean_pay(paytable, found):
                yield paytable.id, *held


_CHECKS = (
    Check("the lines pay what the paytable says", (LINES,), _pays_unlike_the_paytable),
    rule(
        "the lines' probabilities follow from their counts and add up to 1",
        "game, line",
        f"(SELECT *, sum(combinations) OVER (PARTITION BY game, coins) AS total FROM {_LINES})",
        """combinations >= 0 AND near(probability, combinations / total)
        AND near(contribution, value * probability)""",
    ),
    rule(
        "returns and variances follow from the lines",
        "game",
        f"""_vp_summaries FULL JOIN (
          SELECT game, coins, sum(value * probability) AS mean,
            sum(value * value * probability) AS square
          FROM {_LINES} GROUP BY ALL) USING (game, coins)""",
        "id = game AND near(total_return, mean) AND near(variance + mean * mean, square)",
    ),
    rule(
        "a lookup's terms are those of the summaries and the lines",
        "game",
        """_vp_bet_terms terms FULL JOIN _vp_summaries summary USING (game, coins) FULL JOIN (
          SELECT game, coins, list((line, units, sequence_shift) ORDER BY position) AS by_line
          FROM _vp_lines GROUP BY ALL) USING (game, coins)""",
        """terms.id = game AND list_zip(lines, units, sequence_shifts) = by_line
        AND (terms.jokers, terms.denominator, terms.counts_coins, terms.sequence_ways)
          = (summary.jokers, summary.denominator, summary.counts_coins, summary.sequence_ways)""",
    ),
    rule(
        "at each bet, the answers cover the deck's deals, and their EVs add up to the return",
        "game, coins",
        f"""_vp_summaries JOIN {_GAMES} USING (game) FULL JOIN (
          SELECT game, coins, sum(weight) AS weights, fsum(weight * coalesce(mean_ev, ev)) AS paid
          FROM (
            SELECT *, hands * CASE WHEN jokers = 2 AND held_jokers = 1 THEN 2 ELSE 1 END AS weight
            FROM _vp_answers JOIN _vp_summaries USING (game) JOIN (
              SELECT ranks, patterns, sum(suitings)::INT AS hands, max(key >> 52) AS held_jokers
              FROM (SELECT DISTINCT ranks, patterns FROM _vp_answers) JOIN _vp_forms USING (ranks)
              WHERE hand IS NOT NULL AND (patterns >> pattern) & 1 = 1 GROUP BY ALL
            ) USING (ranks, patterns)
            WHERE ties IS NOT NULL AND (bets >> coins) & 1 = 1)
          GROUP BY ALL) USING (game, coins)""",
        "weights = deals AND near(paid / deals, total_return)",
    ),
    rule(
        "each answer has a hold, which is not among its own ties",
        "game, ranks",
        "_vp_answers",
        "hold BETWEEN 0 AND 31 AND (coalesce(ties, 0) >> (hold & 31)) & 1 = 0",
    ),
    rule(
        "each set of held cards lies in as many final hands as the deck allows",
        "game, key",
        f"""(
          SELECT *, bit_count(key & ((1::BIGINT << 52) - 1)) + (key >> 52) AS held,
            list_sum(counts) AS hands
          FROM _vp_subsets) JOIN {_GAMES} USING (game)""",
        "hands = round(gamma(deck - held + 1) / gamma(6 - held) / gamma(deck - 4))",
    ),
    rule(
        "a hold for a sequence gains on the usual one",
        "game, ranks",
        """(FROM _vp_answers WHERE ties IS NULL) try
        JOIN (FROM _vp_answers WHERE mean_ev IS NOT NULL) usual USING (game, ranks)""",
        """try.patterns & usual.patterns = 0 OR try.bets & usual.bets = 0
        OR try.ev >= usual.ev - 1e-9""",
    ),
    rule(
        "a card's lines cover every deal, and return no more than perfect play",
        "game",
        """(
          SELECT game, sum(probability) AS covered, min(probability) AS rarest,
            list(number ORDER BY number) = range(1, count(*) + 1) AS numbered,
            max(total_return - perfect_return) AS excess
          FROM _vp_cards GROUP BY game)""",
        "near(covered, 1) AND rarest >= 0 AND numbered AND excess <= 1e-9",
    ),
    rule(
        "a card is measured against the game's return",
        "game",
        f"_vp_cards JOIN {_GAMES} USING (game)",
        "near(perfect_return, perfect)",
    ),
    rule(
        "a schedule that pays more on every line returns more",
        "game",
        """(
          WITH glasses AS (SELECT *, string_split(pays, '-')::DOUBLE[] AS glass FROM vp_schedules)
          SELECT more.game, more.total_return - less.total_return AS gain
          FROM glasses more JOIN glasses less USING (family)
          WHERE more.game <> less.game
            AND list_bool_and(list_transform(more.glass, lambda pay, i: pay >= less.glass[i])))""",
        "gain > 0",
    ),
    rule(
        "Ultimate X returns no less with the multipliers in mind than without",
        "game, plays",
        "_vp_ultimate_x",
        "total_return >= single_strategy_return - 1e-9 AND list_min(worths) >= -1e-9",
    ),
    Check(
        "sampled holds are best when every draw is dealt",
        (ANSWERS, FORMS, SUMMARIES),
        _plays,
        deep=True,
    ),
    Check(
        "sampled held cards pay as their final hands do", (SUBSETS, SUMMARIES), _subsets, deep=True
    ),
)


CHECKS = tuple(check._replace(key_flag="--paytable") for check in _CHECKS)
