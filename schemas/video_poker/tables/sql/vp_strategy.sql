SELECT
  game,
  _vp_held(_cards, [0, 1, 2, 3, 4], 31) AS hand,
  weight::INTEGER AS weight,
  _vp_held(_cards, [0, 1, 2, 3, 4], _mask) AS hold,
  ev,
  CASE WHEN bit_count(best) = 1 THEN [] ELSE list_transform(
    list_filter(range(32), lambda _tie: (best >> _tie) & 1 = 1 AND _tie <> _mask),
    lambda _tie: _vp_held(_cards, [0, 1, 2, 3, 4], _tie)
  ) END AS ties
FROM (SELECT * EXCLUDE (hold), hold AS _mask, _vp_canonical(key) AS _cards FROM _vp_plays)
