SELECT * REPLACE (coalesce(_problem, CASE
  WHEN _coins IS NULL THEN concat('A bet is 1 to 5 coins, not "', _bet, '".')
  WHEN _counts_coins <> 5 THEN concat('At ', _coins, ' coins, some hands of "', _named,
    '" pay on another line than at five. SQL cannot answer that; `oddsbook vp` can.')
  -- Only an older release's files have this game's aces paying in full at a short bet.
  WHEN _game = 'triple-double-bonus-9-7' AND _coins < 5 AND _only_royals_fall THEN
    'This book has wrong pays for that game below five coins. Run `oddsbook build` on it.'
END) AS _problem)
FROM (SELECT *, _vp_coins(_bet) AS _coins FROM _vp_look_up(_rows_name))
LEFT JOIN (SELECT * EXCLUDE (_units, _extra) FROM _vp_bets) USING (_game, _coins)
