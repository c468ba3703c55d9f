SELECT * REPLACE (coalesce(_problem, CASE
  WHEN _coins IS NULL THEN concat('A bet is 1 to 5 coins, not "', _bet, '".')
  WHEN _counts_coins <> 5 THEN concat('At ', _coins, ' coins, some hands of "', _named,
    '" pay on another line than at five. SQL cannot answer that; `oddsbook vp` can.')
END) AS _problem)
FROM (
  SELECT *,
    list_position([1, 2, 3, 4, 5], try_cast(replace(_bet, ',', '.') AS DOUBLE))::TINYINT AS _coins
  FROM _vp_look_up(_rows_name)
)
LEFT JOIN (SELECT * EXCLUDE (_units, _extra) FROM _vp_bets) USING (_game, _coins)
