-- Read this query from the inside out. `x & (x - 1)` drops the lowest rank of x, and log2 finds the highest.
-- A strength is the kind of hand, then the ranks that make it, then its kickers, in 13 bits each.
-- Each unnest keeps the planner from pasting the step below into every place that uses it.
SELECT unnest([_row]) AS _row, _carried, CASE
  WHEN _straight_flush > 0 THEN (8 << 26) + floor(log2(_straight_flush))
  WHEN _four > 0 THEN (7 << 26) + 8192 * _made + floor(log2(_rest))
  WHEN _three > 0 AND _two > _made THEN (6 << 26) + 8192 * _made + floor(log2(_two - _made))
  WHEN _flush > 0 THEN (5 << 26) + CASE bit_count(_flush)
    WHEN 5 THEN _flush WHEN 6 THEN _flush & (_flush - 1) ELSE _holdem_less_two(_flush) END
  WHEN _straight > 0 THEN (4 << 26) + floor(log2(_straight))
  WHEN bit_count(_made) = 2 THEN (2 << 26) + 8192 * _made + floor(log2(_rest))
  ELSE CASE WHEN _three > 0 THEN 3 << 26 WHEN _two > 0 THEN 1 << 26 ELSE 0 END
    + 8192 * _made + _holdem_less_two(_rest)
END AS _strength
FROM (
  SELECT * REPLACE (unnest([_row]) AS _row), _one - _made AS _rest,
    _holdem_straights(_flush) AS _straight_flush, _holdem_straights(_one) AS _straight
  FROM (
    -- Of two sets of three or of three pairs, the lowest counts only towards the kickers.
    SELECT * REPLACE (unnest([_row]) AS _row), CASE
      WHEN _four > 0 THEN _four
      WHEN _three > 0 THEN CASE bit_count(_three) WHEN 2 THEN _three & (_three - 1) ELSE _three END
      WHEN bit_count(_two) = 3 THEN _two & (_two - 1) ELSE _two
    END AS _made
    FROM (
      -- The ranks that are held at least once, twice, three and four times, and the ranks of a flush.
      SELECT unnest([_row]) AS _row, _carried, _c | _d | _h | _s AS _one,
        (_c & _d) | (_h & _s) | ((_c | _d) & (_h | _s)) AS _two,
        (_c & _d & (_h | _s)) | (_h & _s & (_c | _d)) AS _three, _c & _d & _h & _s AS _four,
        CASE WHEN bit_count(_c) > 4 THEN _c WHEN bit_count(_d) > 4 THEN _d
          WHEN bit_count(_h) > 4 THEN _h WHEN bit_count(_s) > 4 THEN _s ELSE 0 END AS _flush
      FROM (
        SELECT unnest([_row]) AS _row, _carried, _seven & 8191 AS _c, (_seven >> 13) & 8191 AS _d,
          (_seven >> 26) & 8191 AS _h, _seven >> 39 AS _s
        FROM query_table(_table_name)))))
