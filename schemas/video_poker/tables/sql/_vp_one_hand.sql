WITH _asked AS (
  FROM (
    SELECT $hand::VARCHAR AS _text, $game::VARCHAR AS _named, $coins::VARCHAR AS _bet,
      _vp_game_or_none($game) AS _game
  )
  WHERE _text || _named || _bet IS NOT NULL
)
SELECT $columns FROM $look_up('_asked')
-- Always true. A constant game lets DuckDB skip the other games' files, and a column costs
-- nothing here. Below the joins, it would pair every row of a log with every stored play.
WHERE _game = _vp_game_or_none($game)
  -- Checked here, where no query can leave the check out by not asking for a column.
  AND CASE WHEN _problem IS NULL THEN true ELSE error(_problem) END
