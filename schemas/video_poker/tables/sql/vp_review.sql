WITH
  _rows AS ($rows),
  _masked AS (
    SELECT *, _vp_held_mask(_log_held, _kept, _plain, _cards, _positions) AS _held
    FROM (SELECT *, _plain_cards(_log_held) AS _kept FROM _vp_look_up('_rows'))
  ),
  _played AS MATERIALIZED (
    SELECT _own, _row, _cards, _positions, _ranks, _pattern, _dealt, _hold, _ev, _held,
      _bet_number, _bets._jokers, _denominator, _stake, _extra, _ways,
      coalesce(_row_problem, _problem, CASE WHEN _held IS NULL THEN concat('"', _log_held,
        '" is not a hold of "', _text, '". Write the cards that were kept, all or none.') END)
        AS _cause
    FROM _masked LEFT JOIN _vp_bets _bets USING (_game, _coins)
  ),
  -- The best hold's EV is stored, so only the other holds that were played need pricing.
  _questions AS MATERIALIZED (
    SELECT *, (row_number() OVER ())::INT AS _question
    FROM (SELECT DISTINCT _bet_number, _ranks, _pattern, _dealt, _held FROM _played
      WHERE _cause IS NULL AND _held <> _hold)
  ),
  -- A hold pays what the hands that contain it pay, less those that contain a discard.
  _needed AS (
    SELECT *, $card_bits, unnest($supersets[_held + 1]) AS _subset FROM _questions
  ),
  _subsets AS MATERIALIZED (
    SELECT _question, _bet_number, (1 - 2 * (bit_count(xor(_subset, _held)) & 1))::TINYINT AS _sign,
      CASE WHEN _subset = 31 THEN -1 - _dealt ELSE $key END AS _part
    FROM (SELECT *, $masks FROM (SELECT *, $subset_bits AS _bits FROM _needed))
  ),
  _parts AS (
    SELECT _bet_number, _part, CASE WHEN _part < 0 THEN _units[-_part]
      ELSE list_sum(list_transform(_.counts, lambda _count, _at: _count * _units[_at]))::BIGINT
    END AS _part_paid
    FROM (SELECT DISTINCT _bet_number, _part FROM _subsets)
    JOIN _vp_bets USING (_bet_number)
    LEFT JOIN _vp_subsets _ ON _._file = _subsets_file AND _.coins = _counts_coins AND _.key = _part
  ),
  _prices AS (
    SELECT _bet_number, _ranks, _pattern, _held, _held_paid
    FROM _questions JOIN (
      SELECT _question, sum(_part_paid * _sign) AS _held_paid
      FROM _subsets JOIN _parts USING (_bet_number, _part) GROUP BY _question
    ) USING (_question)
  ),
  -- Values are exact integers. The best hold's comes from its EV, times the number of its draws.
  _valued AS (
    SELECT _own, _row, _vp_held(_cards, _positions, _hold) AS _best_cards, _ev, _cause, _stake, _held = _hold AS _is_the_same,
      (_vp_weight(31, _jokers) * _denominator)::DOUBLE AS _value_of_a_coin,
      _vp_weight(_hold, _jokers) // CASE _ways WHEN 0 THEN 1 ELSE factorial(5 - bit_count(_hold)) END
        AS _draw_weight,
      round(_ev * (_value_of_a_coin / _draw_weight))::HUGEINT * _draw_weight AS _best_value,
      _vp_value(_held_paid, _held, _jokers, _extra, _sequence_holds) AS _held_value
    FROM (SELECT *, _vp_sequence_holds(_cards, _positions, _ways) AS _sequence_holds FROM _played)
    LEFT JOIN _prices USING (_bet_number, _ranks, _pattern, _held)
  )
SELECT
  _own.*,
  CASE WHEN _cause IS NULL THEN _best_cards END AS best_hold,
  CASE WHEN _cause IS NULL THEN _ev END AS best_ev,
  CASE WHEN _loss = 0 THEN _ev WHEN _loss > 0 THEN _held_value / _value_of_a_coin END AS held_ev,
  _loss / _value_of_a_coin AS cost,
  _loss * _stake / _value_of_a_coin AS cost_coins,
  CASE
    WHEN _loss = 0 THEN 'right'
    WHEN 100 * _loss <= $minor * _best_value THEN 'minor'
    WHEN 100 * _loss <= $moderate * _best_value THEN 'moderate'
    WHEN _loss > 0 THEN 'serious'
  END AS grade,
  _cause AS problem
FROM (
  SELECT *, CASE WHEN _cause IS NOT NULL THEN NULL WHEN _is_the_same THEN 0
    ELSE greatest(_best_value - _held_value, 0) END AS _loss
  FROM _valued)
ORDER BY _row
