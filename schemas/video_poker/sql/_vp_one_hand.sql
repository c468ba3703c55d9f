WITH _asked AS (
  FROM (
    SELECT _hand::VARCHAR AS _text, _name::VARCHAR AS _named, _stake::VARCHAR AS _bet,
      _vp_game_or_none(_name) AS _game
  )
  WHERE _text || _named || _bet IS NOT NULL
)
FROM _vp_look_up('_asked', _any_game := false, _only_game := _vp_game_or_none(_name))
-- Checked here, where no query can leave the check out by not asking for a column.
WHERE CASE WHEN _problem IS NULL THEN true ELSE error(_problem) END
