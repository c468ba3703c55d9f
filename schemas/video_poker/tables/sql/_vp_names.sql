SELECT _name, _game, _answers_file, _jokers
FROM (SELECT unnest($keys) AS _name, unnest($ids) AS _game) JOIN _vp_bets USING (_game)
WHERE _coins = 5
ORDER BY _name
