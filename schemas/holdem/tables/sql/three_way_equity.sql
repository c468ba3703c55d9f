-- The arguments are read alone, where no column of this query can shadow one of the caller's.
WITH
  _asked AS (SELECT [a::VARCHAR, b::VARCHAR, c::VARCHAR] AS _texts),
  _parsed AS (
    SELECT *, list_transform(_texts, lambda _text: _holdem_one_class(_text)) AS _classes
    FROM _asked
  ),
  _checked AS (
    -- _players is who sits in each seat of the stored row. The letters sort in the row's order.
    SELECT _classes, list_grade_up(list_transform(
      _classes, lambda _class: translate(_class, 'AKQJT98765432so', 'abcdefghijklmno')
    )) AS _players
    FROM _parsed
    -- In WHERE, so that the checks run whichever columns the caller selects.
    WHERE CASE
      WHEN list_count(_texts) < 3 THEN false
      WHEN list_count(_classes) < 3 THEN error(concat(
        '"', _texts[list_position(_classes, NULL)],
        '" is not one class, like AKs, AKo or QQ.'))
      WHEN list_max(map_values(list_histogram(
        regexp_extract_all(array_to_string(_classes, ''), '[^so]')
      ))) > 4 THEN error(concat(
        array_to_string(_classes, ', '), ' cannot all be dealt: a rank has only four cards.'))
      ELSE true
    END
  ),
  _found AS (
    SELECT _classes,
      list_transform(list_grade_up(_players), lambda _seat: 1 << (_seat - 1)) AS _bits,
      [_.wins_1, _.wins_2, _.ties_12, _.wins_3, _.ties_13, _.ties_23, _.ties_123] AS _by_winners
    FROM _checked
    JOIN _holdem_three_way_counts _
      ON _.hand_1 = _classes[_players[1]]
      AND _.hand_2 = _classes[_players[2]]
      AND _.hand_3 = _classes[_players[3]]
  ),
  _reseated AS (
    SELECT _classes[1] AS hand_1, _classes[2] AS hand_2, _classes[3] AS hand_3,
      _by_winners[_bits[1]] AS wins_1,
      _by_winners[_bits[2]] AS wins_2,
      _by_winners[_bits[3]] AS wins_3,
      _by_winners[_bits[1] + _bits[2]] AS ties_12,
      _by_winners[_bits[1] + _bits[3]] AS ties_13,
      _by_winners[_bits[2] + _bits[3]] AS ties_23,
      _by_winners[7] AS ties_123
    FROM _found
  )
SELECT
  $columns
FROM _reseated
