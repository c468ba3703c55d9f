-- The arguments are read alone, where no column of this query can shadow one of the caller's.
WITH
  _asked AS (SELECT hand::VARCHAR AS _hand_text, flop::VARCHAR AS _flop_text),
  _parsed AS (
    SELECT *, _holdem_cards(_hand_text) AS _hole, _holdem_cards(_flop_text) AS _board
    FROM _asked
  ),
  _checked AS (
    SELECT *, _holdem_flop_suits(_board) AS _suit_order
    FROM _parsed
    -- In WHERE, so that the check runs whichever columns the caller selects.
    WHERE CASE
      WHEN _hand_text || _flop_text IS NULL THEN false
      WHEN length(_hole) IS DISTINCT FROM 2
        THEN error(concat('"', _hand_text, '" is not two cards, like "Ah Kh".'))
      WHEN length(_board) IS DISTINCT FROM 3 THEN error(concat(
        '"', _flop_text, '" is not three cards, like "7h 4h 2c".'))
      WHEN list_unique(_hole || _board) < 5
        THEN error(concat('A card appears twice in "', _hand_text, '" and "', _flop_text, '".'))
      ELSE true
    END
  )
SELECT
  _hand_text AS hand, _flop_text AS flop,
  _wins AS wins, _ties AS ties, $deals - _wins - _ties AS losses, (_wins + _ties / 2) / $deals AS equity
FROM _checked
JOIN _holdem_flop_counts _(_flop, _hand, _flops, _wins, _ties)
  ON _flop = _holdem_flop_name(_board, _suit_order)
  AND _hand = _holdem_flop_name(_hole, _suit_order)
