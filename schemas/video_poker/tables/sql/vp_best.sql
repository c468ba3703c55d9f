WITH _found AS (SELECT *, -1 AS _held FROM _vp_one_hand(hand, game, coins))
SELECT _vp_held(_cards, _positions, _hold) AS hold, _ev AS ev
FROM _vp_priced('_found', _may_be_needed := coins::VARCHAR <> '5',
  _any_game := false, _only_game := _vp_game_or_none(game))
