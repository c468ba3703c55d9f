WITH
  _rows AS MATERIALIZED (
    SELECT *,
      (_vp_weight(31, _jokers) * _denominator)::DOUBLE AS _value_of_a_coin,
      -- The stored hold is still the best at a bet that only lowers royals which it cannot draw.
      -- Its value is the stored EV scaled up, as long as a double holds that exactly.
      _stored_ev * _value_of_a_coin < 2 ** 50 AND CASE WHEN _as_stored THEN true
        ELSE _only_royals_fall AND NOT list_contains(_vp_royal_holds(_key), _stored_hold)
      END AS _is_known,
      CASE WHEN _ways = 0 THEN [] ELSE _vp_sequence_holds(_key, _cards, _positions, _ways)
      END AS _sequence_holds
    FROM query_table(_table_name)
  ),
  _questions AS MATERIALIZED (
    -- Numbers are far quicker to join on than a game's id.
    SELECT *, (row_number() OVER _by_bet)::INT AS _question, (rank() OVER _by_bet)::INT AS _paytable
    FROM (
      SELECT DISTINCT _game, _coins, _key, _dealt, _is_known, _held, _sequence_holds FROM _rows
      WHERE _may_be_needed AND _problem IS NULL AND NOT (_is_known AND _held IN (-1, _stored_hold))
    )
    WINDOW _by_bet AS (ORDER BY _game, _coins)
  ),
  -- A hold is worth what the hands that contain it pay, less those that contain a discard. So a
  -- question needs the supersets of its hold, or all 32 subsets if the best is not known.
  _needed AS (
    SELECT *, $each_card,
      unnest($supersets[CASE WHEN _is_known THEN _held + 1 ELSE 1 END]) AS _subset
    FROM (SELECT * EXCLUDE (_sequence_holds), _vp_card_bits(_key) AS _each FROM _questions)
  ),
  _subsets AS MATERIALIZED (
    SELECT _question, _paytable, _is_known, _subset, _vp_sign(_subset, _held)::TINYINT AS _sign,
      CASE WHEN _subset = 31 THEN -1 - _dealt ELSE _class END AS _part
    FROM (
      SELECT *, $key AS _class
      FROM (SELECT *, $masks FROM (SELECT *, $subset_bits AS _bits FROM _needed))
    )
  ),
  _parts AS (
    SELECT _paytable, _part,
      CASE WHEN _part < 0 THEN _units[-_part]
        ELSE list_sum(list_transform(_counts, lambda _count, _at: _count * _units[_at]))::BIGINT
      END AS _paid,
      CASE WHEN NOT _is_ranked THEN 0 WHEN _part < 0 THEN _paid::HUGEINT * _paid
        ELSE list_sum(list_transform(_counts, lambda _count, _at:
          (_count * _units[_at])::HUGEINT * _units[_at]))
      END AS _squared
    FROM (SELECT _paytable, _part, NOT bool_and(_is_known) AS _is_ranked FROM _subsets GROUP BY ALL)
    JOIN (SELECT _paytable, _game, _coins FROM _questions WHERE _question = _paytable)
      USING (_paytable)
    JOIN _vp_bets USING (_game, _coins)
    LEFT JOIN _vp_subsets _(_game, _counts_coins, _part, _counts)
      USING (_game, _counts_coins, _part)
    WHERE _any_game OR _game = _only_game
  ),
  _summed AS (
    SELECT _question, sum(_paid * _sign) AS _held_paid,
      list(struct_pack(_subset, _paid, _squared)) FILTER (NOT _is_known) AS _all
    FROM _subsets JOIN _parts USING (_paytable, _part)
    GROUP BY _question
  ),
  _ordered AS (
    SELECT * EXCLUDE (_all),
      list_select(_all, list_grade_up(list_transform(_all, lambda _it: _it['_subset']))) AS _sums
    FROM _summed JOIN _questions USING (_question)
    JOIN (SELECT _game, _coins, _jokers, _extra FROM _vp_bets) USING (_game, _coins)
    WHERE _any_game OR _game = _only_game
  ),
  _valued AS (
    SELECT *, list_transform(
      _vp_less_discards(list_transform(_sums, lambda _it: _it['_paid'])),
      lambda _paid, _at: _vp_value(_paid, _at - 1, _jokers, _extra, _sequence_holds)) AS _values
    FROM _ordered
  ),
  _answers AS (
    SELECT _game, _coins, _key, _is_known, _held, _sequence_holds, _top,
      CASE
        WHEN _is_known THEN NULL
        WHEN len(list_filter(_values, lambda _value: _value = _top)) = 1
          THEN list_position(_values, _top) - 1
        -- Among tied holds, prefer no try for a sequence, then low variance, then more cards.
        ELSE list_grade_up(list_transform(
          _vp_less_discards(list_transform(_sums, lambda _it: _it['_squared'])),
          lambda _squared, _at: [
            -_values[_at],
            CASE WHEN list_contains(_sequence_holds, _at - 1) THEN 1::HUGEINT << 120
              ELSE _squared * _vp_weight(_at - 1, _jokers) END,
            -bit_count(_at - 1), _at]))[1] - 1
      END AS _solved_hold,
      _vp_value(_held_paid, _held, _jokers, _extra, _sequence_holds) AS _held_value
    FROM (SELECT *, list_max(_values) AS _top FROM _valued)
    WHERE _may_be_needed
  )
SELECT *,
  coalesce(_top, round(_stored_ev * _value_of_a_coin)::HUGEINT) AS _best_value,
  CASE WHEN _problem IS NULL THEN coalesce(_solved_hold, _stored_hold) END AS _hold,
  CASE WHEN _problem IS NULL THEN coalesce(_top / _value_of_a_coin, _stored_ev) END AS _ev
FROM _rows LEFT JOIN _answers USING (_game, _coins, _key, _is_known, _held, _sequence_holds)
