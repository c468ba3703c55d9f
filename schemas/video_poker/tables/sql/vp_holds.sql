WITH
  _asked_once AS (
    FROM (SELECT hand::VARCHAR AS _text, game::VARCHAR AS _named, coins::VARCHAR AS _bet)
    WHERE _text || _named || _bet IS NOT NULL
  ),
  _found AS MATERIALIZED (
    SELECT _cards, _positions, _ranks, _pattern, _dealt, _bets.*, _.places AS _places,
      _vp_sequence_holds(_cards, _positions, _ways) AS _sequence_holds
    FROM (FROM _vp_look_up('_asked_once') WHERE CASE WHEN _problem IS NULL THEN true ELSE error(_problem) END)
    JOIN _vp_bets _bets USING (_game, _coins)
    JOIN _vp_forms _ ON _.ranks = _ranks AND _.pattern = _pattern
  ),
  _packed AS (
    SELECT _subsets_file, _counts_coins, _dealt, len(_units) AS _line_count, _subset,
      $subset_bits AS _bits
    FROM (SELECT *, $card_bits FROM _found), range(32) _(_subset)
  ),
  _containing AS (
    SELECT _position, list(
      CASE WHEN _subset = 31 THEN (_position = _dealt)::INT ELSE _counts[_position + 1] END
      ORDER BY _subset) AS _hands
    FROM (
      SELECT _subset, _dealt, _.counts AS _counts, unnest(range(_line_count)) AS _position
      FROM (SELECT *, $key AS _part FROM (SELECT *, $masks FROM _packed))
      LEFT JOIN _vp_subsets _
        ON _._file = _subsets_file AND _.coins = _counts_coins AND _.key = _part)
    GROUP BY _position
  ),
  _unordered AS (
    SELECT _position, unnest(range(32)) AS _mask, unnest(_vp_less_discards(_hands)) AS _draws
    FROM _containing
  ),
  _drawn AS (
    SELECT _mask, _position, _lines[_position + 1] AS _line_name,
      _units[_position + 1]::HUGEINT AS _pay,
      CASE WHEN _ways = 0 THEN _draws ELSE _draws * factorial(5 - bit_count(_mask))::BIGINT
        + _shifts[_position + 1] * len(list_filter(_sequence_holds, lambda _try: _try = _mask))
      END::BIGINT AS _count
    FROM _unordered, _found
  ),
  _holds AS (
    SELECT _mask,
      sum(_count * _pay) AS _paid,
      sum(_count * _pay * _pay) AS _squared,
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
  bit_count(_mask) DESC, _vp_canonical_mask(_mask, _places)
