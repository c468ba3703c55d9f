WITH _asked AS (
  SELECT _own, _row, _text, _named, _game
  FROM (SELECT game::VARCHAR AS _named, _vp_game_or_none(game) AS _game), (
    SELECT _log AS _own, row_number() OVER () AS _row, _log.hand::VARCHAR AS _text
    FROM query_table(table_name) _log
  )
)
SELECT _own.*, _vp_held(_cards, _positions, _stored_hold) AS hold, _stored_ev AS ev
FROM _vp_look_up('_asked')
WHERE _game = _vp_game_or_none(game)  -- As in _vp_one_hand.
  AND CASE WHEN _problem IS NULL OR _text IS NULL OR _named IS NULL THEN true
    ELSE error(_problem) END
ORDER BY _row
