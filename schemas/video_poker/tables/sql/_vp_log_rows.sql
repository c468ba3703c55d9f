SELECT * EXCLUDE (_log_hand, _log_game, _log_coins, _log_multiplier, _usual_game, _usual_coins),
  _log_hand AS _text,
  coalesce(_log_game, _usual_game) AS _named,
  coalesce(_log_coins, _usual_coins) AS _bet,
  CASE
    WHEN _log_multiplier IS NOT NULL THEN $no_multipliers
    WHEN _log_coins IS NOT NULL AND _vp_coins(_log_coins) IS NULL THEN concat('A bet is 1 to 5 ',
      'coins, not "', _log_coins, '". If that column is not the bet, rename it or leave it out.')
  END AS _row_problem
FROM ($rows)
