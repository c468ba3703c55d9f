WITH _changes AS (
  SELECT _game, _coins, _jokers, _short.ranks AS _ranks, _short.patterns & _full.patterns AS _patterns,
    _short.hold AS _hold, coalesce(_short.mean_ev, _short.ev) AS _ev, _full.hold AS _full_hold
  FROM _vp_bets
  JOIN _vp_answers _short ON _short._file = _answers_file
  JOIN _vp_answers _full ON _full._file = _answers_file AND _full.ranks = _short.ranks
  WHERE (_short.bets >> _coins) & 1 = 1 AND _short.bets < 32 AND _short.ties IS NOT NULL
    AND _full.bets >= 32 AND _full.ties IS NOT NULL AND _patterns <> 0
    AND _short.hold <> _full.hold AND (_short.ties >> _full.hold) & 1 = 0
)
SELECT
  _game AS game,
  _coins AS coins,
  _.hand,
  _vp_deals(_.suitings, _.key, _jokers) AS weight,
  _vp_held_of_class(_.hand, _vp_canonical_mask(_hold, _.places)) AS hold,
  _ev AS ev,
  _vp_held_of_class(_.hand, _vp_canonical_mask(_full_hold, _.places)) AS five_coin_hold
FROM _changes JOIN _vp_forms _ ON _.ranks = _ranks
WHERE _.hand IS NOT NULL AND (_patterns >> _.pattern) & 1 = 1
