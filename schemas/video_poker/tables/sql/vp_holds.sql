WITH
  _found AS MATERIALIZED (
    SELECT *, _vp_card_bits(_key) AS _each, CASE WHEN _ways = 0 THEN []
      ELSE _vp_sequence_holds(_key, _cards, _positions, _ways) END AS _sequence_holds
    FROM _vp_one_hand(hand, game, coins)
  ),
  _packed AS (
    SELECT _game, _coins, _counts_coins, _dealt, _subset, $subset_bits AS _bits
    FROM (SELECT *, $each_card FROM _found), range(32) _(_subset)
  ),
  _containing AS (
    SELECT _game, _coins, _position, list(
      CASE WHEN _subset = 31 THEN (_position = _dealt)::INT ELSE _counts[_position + 1] END
      ORDER BY _subset) AS _hands
    FROM (SELECT *, $key AS _part FROM (SELECT *, $masks FROM _packed))
    LEFT JOIN _vp_subsets _(_game, _counts_coins, _part, _counts)
      USING (_game, _counts_coins, _part)
    JOIN _vp_lines _line(_game, _coins, _position) USING (_game, _coins)
    WHERE _game = _vp_game_or_none(game)
    GROUP BY ALL
  ),
  _unordered AS (
    SELECT _game, _coins, _position,
      unnest(range(32)) AS _mask, unnest(_vp_less_discards(_hands)) AS _draws
    FROM _containing
  ),
  _drawn AS (
    SELECT _mask, _position, _line.line AS _line_name, _line.units::HUGEINT AS _units,
      CASE WHEN _ways = 0 THEN _draws ELSE _draws * factorial(5 - bit_count(_mask))::BIGINT
        + _line.sequence_shift * len(list_filter(_sequence_holds, lambda _try: _try = _mask))
      END::BIGINT AS _count
    FROM _unordered JOIN (SELECT _ways, _sequence_holds FROM _found) ON true
    JOIN _vp_lines _line(_game, _coins, _position) USING (_game, _coins, _position)
  ),
  _holds AS (
    SELECT _mask,
      sum(_count * _units) AS _paid,
      sum(_count * _units * _units) AS _squared,
      sum(_count)::BIGINT AS _total,
      map(list(_line_name ORDER BY _position), list(_count ORDER BY _position)) AS _outcomes
    FROM _drawn
    GROUP BY _mask
  ),
  -- Every hold's number of draws divides that of five cards in order, so values are integers.
  _valued AS (SELECT *, _vp_weight(31, _jokers) // _total AS _scale FROM _holds, _found)
SELECT
  _vp_held(_cards, _positions, _mask) AS hold,
  _paid::DOUBLE / (_total * _denominator)::DOUBLE AS ev,
  _paid * _scale = max(_paid * _scale) OVER () AS best,
  _total AS draws,
  _outcomes AS outcomes
FROM _valued
ORDER BY
  _paid * _scale DESC,
  CASE WHEN NOT list_contains(_sequence_holds, _mask) THEN _squared * _scale END NULLS LAST,
  bit_count(_mask) DESC, _mask
